<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.matinee.Matinee</id>
  <name>Matinee</name>
  <summary>Play Macromedia Director and Shockwave games</summary>
  <developer_name>The Matinee developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Matinee plays CD-ROM titles and Shockwave games that were made with Macromedia Director, from
      movies, projectors, folders, archives and disc images. It can save at any moment, rewind, and
      replay a run exactly.
    </p>
    <p>It also runs, decompiles and debugs Lingo, and comes with a sample game.</p>
  </description>
  <launchable type="desktop-id">matinee.desktop</launchable>
  <provides>
    <binary>matinee</binary>
    <mediatype>application/x-director</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
