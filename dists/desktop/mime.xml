<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The name that web servers use. Kodak's raw pictures are also *.dcr: the magic decides. -->
  <mime-type type="application/x-director">
    <comment>Director movie</comment>
    <icon name="matinee"/>
    <glob pattern="*.dir"/>
    <glob pattern="*.dxr"/>
    <glob pattern="*.dcr"/>
    <glob pattern="*.mmm"/>
    <magic>
      <match type="string" offset="0" value="RIFX">
        <match type="string" offset="8" value="MV93"/>
        <match type="string" offset="8" value="FGDM"/>
      </match>
      <match type="string" offset="0" value="XFIR">
        <match type="string" offset="8" value="39VM"/>
        <match type="string" offset="8" value="MDGF"/>
      </match>
      <match type="string" offset="0" value="RIFF">
        <match type="string" offset="8" value="RMMP"/>
      </match>
    </magic>
  </mime-type>
  <!-- A cast does not play. Many have a movie's header, and only their names tell them apart. -->
  <mime-type type="application/x-director-cast">
    <comment>Director cast</comment>
    <glob pattern="*.cst"/>
    <glob pattern="*.cxt"/>
    <glob pattern="*.cct"/>
    <magic>
      <match type="string" offset="0" value="RIFX">
        <match type="string" offset="8" value="MC95"/>
        <match type="string" offset="8" value="FGDC"/>
      </match>
      <match type="string" offset="0" value="XFIR">
        <match type="string" offset="8" value="59CM"/>
        <match type="string" offset="8" value="CDGF"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
