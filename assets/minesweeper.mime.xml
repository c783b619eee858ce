<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <comment xml:lang="zh_TW">踩地雷重播</comment>
    <icon name="minesweeper"/>
    <!-- The desktop also knows this extension, as a rare one for AVI films. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay-set">
    <comment>Set of Minesweeper replays</comment>
    <comment xml:lang="zh_CN">扫雷录像集</comment>
    <comment xml:lang="zh_TW">踩地雷重播集</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷盘面</comment>
    <comment xml:lang="zh_TW">踩地雷盤面</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
