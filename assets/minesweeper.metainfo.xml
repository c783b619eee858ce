<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minesweeper.minesweeper</id>
  <name>Minesweeper</name>
  <name xml:lang="zh_CN">扫雷</name>
  <name xml:lang="zh_TW">踩地雷</name>
  <summary>Clear the minefield by logic alone</summary>
  <summary xml:lang="zh_CN">只靠推理，清空雷区</summary>
  <summary xml:lang="zh_TW">只靠推理，清空雷區</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A Minesweeper that feels right to a speed player, never makes you guess, and shows you why you lost.
      A short lesson starts from nothing, hints explain themselves, and every game has a replay.
    </p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-replay-set</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
