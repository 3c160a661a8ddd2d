<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.athanor.Athanor</id>
  <name>Athanor</name>
  <summary>An idle game of alchemy that never forgets</summary>
  <developer_name>The Athanor contributors</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Start with a breath of air. Buy butterflies, krakens and dragons that make the elements for
      you, turn those into gold, and reincarnate with a bonus. The work goes on while you are away.
    </p>
    <ul>
      <li>Every step is saved as you take it, and any can be undone</li>
      <li>Watch a whole game again, with charts and splits</li>
      <li>Queue purchases, ask for advice, or let the autopilot play</li>
      <li>Make a game of your own from one text file</li>
    </ul>
  </description>
  <launchable type="desktop-id">app.athanor.Athanor.desktop</launchable>
  <provides>
    <binary>athanor-gtk</binary>
    <mediatype>application/x-athanor-save</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
