<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orbat/Orbat/data">
    <file>demo.jsonl</file>
    <file>lists/names.ini</file>
    <file>lists/generic-2e.xml</file>
    <file>lists/generic-3e.xml</file>
    <file>lists/great-war-american.xml</file>
    <file>lists/great-war-british.xml</file>
    <file>lists/great-war-french.xml</file>
    <file>lists/great-war-german.xml</file>
    <file>lists/landing-craft.xml</file>
    <file>orders/wordings.ini</file>
    <file>rules/escalation.xml</file>
    <file>site/forms.js</file>
    <file>site/orders-rows.js</file>
    <file>site/orders-sums.js</file>
    <file>site/orders.js</file>
    <file>site/place.js</file>
    <file>site/report.js</file>
    <file>rules/reference.xml</file>
    <file>rules/selectors.xml</file>
    <file>site/content.css</file>
    <file>site/form.css</file>
    <file>site/frame.css</file>
    <file>site/orders.css</file>
  </gresource>
</gresources>
