<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orbat/Orbat/schema">
    <file>999-test.sql</file>
  </gresource>
</gresources>
