<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orbat-campaign">
    <comment>Orbat campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.orbat.Orbat"/>
    <glob pattern="*.orbat"/>
    <!-- SQLite keeps its application_id at byte 68. The priority is above SQLite's own. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ORBT"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
