<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ontoscope.Ontoscope</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Ontoscope</name>
  <summary>Browse what a code base is made of, without building it</summary>
  <summary xml:lang="de">Erkunden, woraus ein Projekt besteht, ohne es zu bauen</summary>
  <summary xml:lang="zh_CN">无需构建即可浏览代码库的结构</summary>
  <description>
    <p>
      Drop a project folder on the window and browse its entities and how they relate: calls, reads, writes, inheritance
      and imports. Ontoscope needs no build and no configuration, and says when it is unsure. The same engine serves
      editors, agents and the terminal.
    </p>
  </description>
  <launchable type="desktop-id">ontoscope.desktop</launchable>
  <provides>
    <binary>ontoscope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
