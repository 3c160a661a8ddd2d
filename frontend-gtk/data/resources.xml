<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/athanor/Athanor">
    <file>style.css</file>
    <file>style-dark.css</file>
    <file alias="icons/scalable/apps/app.athanor.Athanor.svg">app.athanor.Athanor.svg</file>
  </gresource>
</gresources>
