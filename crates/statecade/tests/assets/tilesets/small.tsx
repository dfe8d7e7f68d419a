<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="small" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="8" columns="4">
 <image source="small.png" width="39" height="21"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="3" type="Spikes"><properties><property name="damage" type="int" value="2"/><property name="sharp" type="bool" value="true"/></properties></tile>
 <tile id="7"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="200"/><frame tileid="6" duration="100"/></animation></tile>
</tileset>
