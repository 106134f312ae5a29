<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain. The project has none, and nobody can own "local". -->
  <id>local.oldmaid.oldmaid</id>
  <name>Old Maid</name>
  <summary>A card game with large cards and spoken play</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Take a card from your neighbor, put down your pairs, and try not to be left with the
      Old Maid. Two to eight can play, as people or as the computer's animals.
    </p>
    <p>
      Every move is shown and spoken, so a child who cannot read and a grandparent who cannot
      see play the same game. It works with a mouse, a keyboard, a screen reader or one switch,
      and has no account, advertising or tracking.
    </p>
  </description>
  <launchable type="desktop-id">oldmaid.desktop</launchable>
  <provides>
    <binary>oldmaid</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
