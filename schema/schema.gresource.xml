<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orbat/Orbat/schema">
    <file>001-campaign.sql</file>
    <file>002-identity.sql</file>
    <file>army-list.xsd</file>
    <file>reference.xsd</file>
    <file>rule-set.xsd</file>
    <file>selectors.xsd</file>
  </gresource>
</gresources>
