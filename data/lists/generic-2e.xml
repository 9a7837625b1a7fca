<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  Typical second-edition units, for any nation. The figures follow the community's BattleScribe
  data and have not been checked against the books. The limits on options are generous: your own
  army book may allow less. An estimate is a model-labelled price for a class of vehicle or gun that
  names.ini needs.

  docs/data-formats.md describes every element.
-->
<army-list id="generic-2e" name="Generic, Second Edition" editions="second">
  <weapons>
    <weapon name="Pistol" range="6″" shots="1" notes="Assault"/>
    <weapon name="Rifle" range="24″" shots="1"/>
    <weapon name="SMG" range="12″" shots="2" notes="Assault"/>
    <weapon name="Assault rifle" range="18″" shots="2" notes="Assault"/>
    <weapon name="Automatic rifle" range="30″" shots="2"/>
    <weapon name="Sniper rifle" range="36″" shots="1" notes="Team"/>
    <weapon name="LMG" range="36″" shots="4" notes="Team"/>
    <weapon name="MMG" range="36″" shots="5" notes="Team, fixed"/>
    <weapon name="HMG" range="36″" shots="3" penetration="+1" notes="Team, fixed"/>
    <weapon name="Vehicle LMG" range="36″" shots="4"/>
    <weapon name="Vehicle MMG" range="36″" shots="5"/>
    <weapon name="Vehicle HMG" range="36″" shots="3" penetration="+1"/>
    <weapon name="Anti-tank rifle" range="36″" shots="1" penetration="+2" notes="Team"/>
    <weapon name="PIAT" range="12″" shots="1" penetration="+5" notes="Team, shaped charge"/>
    <weapon name="Bazooka" range="24″" shots="1" penetration="+5" notes="Team, shaped charge"/>
    <weapon name="Panzerschreck" range="24″" shots="1" penetration="+6" notes="Team, shaped charge"/>
    <weapon name="Panzerfaust" range="12″" shots="1" penetration="+6" notes="One shot, shaped charge"/>
    <weapon name="Flamethrower" range="6″" shots="D6" penetration="+3" notes="Team"/>
    <weapon name="Light autocannon" range="48″" shots="2" penetration="+2" notes="HE 1″"/>
    <weapon name="Heavy autocannon" range="72″" shots="2" penetration="+3" notes="HE 1″"/>
    <weapon name="Light anti-tank gun" range="48″" shots="1" penetration="+4" notes="HE 1″"/>
    <weapon name="Medium anti-tank gun" range="60″" shots="1" penetration="+5" notes="HE 1″"/>
    <weapon name="Heavy anti-tank gun" range="72″" shots="1" penetration="+6" notes="HE 2″"/>
    <weapon name="Super-heavy anti-tank gun" range="84″" shots="1" penetration="+7" notes="HE 3″"/>
    <weapon name="Light mortar" range="12–24″" shots="1" penetration="HE" notes="Indirect, HE 1″"/>
    <weapon name="Medium mortar" range="12–60″" shots="1" penetration="HE" notes="Fixed, indirect, HE 2″"/>
    <weapon name="Heavy mortar" range="12–72″" shots="1" penetration="HE" notes="Fixed, indirect, HE 3″"/>
    <weapon name="Light howitzer" range="48″" shots="1" penetration="HE" notes="Indirect 24–60″, HE 2″"/>
    <weapon name="Medium howitzer" range="60″" shots="1" penetration="HE" notes="Indirect 30–72″, HE 3″"/>
    <weapon name="Heavy howitzer" range="72″" shots="1" penetration="HE" notes="Indirect 36–84″, HE 4″"/>
  </weapons>

  <!-- Headquarters -->
  <entry type="Officer" kind="officer" men="1" max-men="3">
    <rank name="Second Lieutenant" inexperienced="35" regular="50" veteran="65"/>
    <rank name="First Lieutenant" inexperienced="60" regular="75" veteran="90"/>
    <rank name="Captain" inexperienced="95" regular="110" veteran="125"/>
    <rank name="Major" inexperienced="135" regular="150" veteran="165"/>
    <man-price inexperienced="7" regular="10" veteran="13"/>
    <carries weapon="SMG"/>
    <option id="rifle" name="Rifle" points="0" max="3" weapon="Rifle" replaces="SMG"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="SMG"/>
  </entry>

  <entry type="Medic" kind="medic" men="1" max-men="3">
    <price regular="23" veteran="30"/>
    <man-price regular="10" veteran="13"/>
    <rule>Medic</rule>
    <carries weapon="Pistol"/>
  </entry>

  <entry type="Artillery observer" kind="observer" men="1" max-men="3">
    <price regular="100" veteran="115"/>
    <man-price regular="10" veteran="13"/>
    <rule>Artillery observer</rule>
    <carries weapon="SMG"/>
    <option id="rifle" name="Rifle" points="0" max="3" weapon="Rifle" replaces="SMG"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="SMG"/>
  </entry>

  <entry type="Air observer" kind="observer" men="1" max-men="3">
    <price regular="75" veteran="90"/>
    <man-price regular="10" veteran="13"/>
    <rule>Air observer</rule>
    <carries weapon="SMG"/>
    <option id="rifle" name="Rifle" points="0" max="3" weapon="Rifle" replaces="SMG"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="SMG"/>
  </entry>

  <!-- Squads -->
  <entry type="Rifle squad" kind="squad" men="5" max-men="10">
    <price inexperienced="35" regular="50" veteran="65"/>
    <man-price inexperienced="7" regular="10" veteran="13"/>
    <carries weapon="Rifle"/>
    <option id="lmg" name="LMG" points="20" max="2" loader="true" weapon="LMG" replaces="Rifle"/>
    <option id="smg" name="SMG" points="3" max="10" weapon="SMG" replaces="Rifle"/>
    <option id="automatic-rifle" name="Automatic rifle" points="5" max="2" weapon="Automatic rifle" replaces="Rifle"/>
    <option id="assault-rifle" name="Assault rifle" points="5" max="10" weapon="Assault rifle" replaces="Rifle"/>
    <option id="panzerfaust" name="Panzerfaust" points="5" max="4" weapon="Panzerfaust"/>
    <option id="anti-tank-grenades" name="Anti-tank grenades" points="2" each="true"/>
  </entry>

  <entry type="Paratroop squad" kind="squad" men="5" max-men="10">
    <price veteran="70"/>
    <man-price veteran="14"/>
    <rule>Stubborn</rule>
    <carries weapon="Rifle"/>
    <option id="lmg" name="LMG" points="20" max="2" loader="true" weapon="LMG" replaces="Rifle"/>
    <option id="smg" name="SMG" points="3" max="10" weapon="SMG" replaces="Rifle"/>
    <option id="automatic-rifle" name="Automatic rifle" points="5" max="2" weapon="Automatic rifle" replaces="Rifle"/>
    <option id="assault-rifle" name="Assault rifle" points="5" max="10" weapon="Assault rifle" replaces="Rifle"/>
    <option id="panzerfaust" name="Panzerfaust" points="5" max="4" weapon="Panzerfaust"/>
    <option id="anti-tank-grenades" name="Anti-tank grenades" points="2" each="true"/>
  </entry>

  <entry type="Engineer squad" kind="squad" men="5" max-men="10">
    <price veteran="65"/>
    <man-price veteran="13"/>
    <carries weapon="Rifle"/>
    <option id="lmg" name="LMG" points="20" max="2" loader="true" weapon="LMG" replaces="Rifle"/>
    <option id="smg" name="SMG" points="3" max="10" weapon="SMG" replaces="Rifle"/>
    <option id="automatic-rifle" name="Automatic rifle" points="5" max="2" weapon="Automatic rifle" replaces="Rifle"/>
    <option id="assault-rifle" name="Assault rifle" points="5" max="10" weapon="Assault rifle" replaces="Rifle"/>
    <option id="panzerfaust" name="Panzerfaust" points="5" max="4" weapon="Panzerfaust"/>
    <option id="anti-tank-grenades" name="Anti-tank grenades" points="2" each="true"/>
    <option id="flamethrower" name="Flamethrower" points="20" max="1" loader="true" weapon="Flamethrower" replaces="Rifle"/>
  </entry>

  <entry type="Cavalry squad" kind="squad" men="5" max-men="10">
    <price regular="60" veteran="75"/>
    <man-price regular="12" veteran="15"/>
    <rule>Cavalry</rule>
    <carries weapon="Rifle"/>
    <option id="lmg" name="LMG" points="20" max="1" loader="true" weapon="LMG" replaces="Rifle"/>
    <option id="smg" name="SMG" points="3" max="2" weapon="SMG" replaces="Rifle"/>
    <option id="anti-tank-grenades" name="Anti-tank grenades" points="2" each="true"/>
  </entry>

  <!-- Weapon teams -->
  <entry type="Medium machine gun" kind="team" men="3">
    <price inexperienced="35" regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="MMG" count="1"/>
  </entry>

  <entry type="Heavy machine gun" kind="team" men="3">
    <price inexperienced="49" regular="70" veteran="91"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="HMG" count="1"/>
    <option id="gun-shield" name="Gun shield" points="5" max="1"/>
  </entry>

  <entry type="Anti-tank rifle" kind="team" men="2">
    <price inexperienced="21" regular="30" veteran="39"/>
    <rule>Team weapon</rule>
    <carries weapon="Anti-tank rifle" count="1"/>
  </entry>

  <entry type="Bazooka" kind="team" men="2">
    <price inexperienced="42" regular="60" veteran="78"/>
    <rule>Team weapon</rule>
    <carries weapon="Bazooka" count="1"/>
  </entry>

  <entry type="PIAT" kind="team" men="2">
    <price inexperienced="28" regular="40" veteran="52"/>
    <rule>Team weapon</rule>
    <carries weapon="PIAT" count="1"/>
  </entry>

  <entry type="Panzerschreck" kind="team" men="2">
    <price inexperienced="56" regular="80" veteran="104"/>
    <rule>Team weapon</rule>
    <carries weapon="Panzerschreck" count="1"/>
  </entry>

  <entry type="Sniper" kind="team" men="2">
    <price regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Sniper</rule>
    <carries weapon="Sniper rifle" count="1"/>
    <carries weapon="Pistol"/>
  </entry>

  <entry type="Flamethrower" kind="team" men="2">
    <price regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <carries weapon="Flamethrower" count="1"/>
  </entry>

  <entry type="Light mortar" kind="team" men="2">
    <price inexperienced="24" regular="35" veteran="46"/>
    <rule>Team weapon</rule>
    <carries weapon="Light mortar" count="1"/>
  </entry>

  <entry type="Medium mortar" kind="team" men="3">
    <price inexperienced="35" regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="Medium mortar" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <entry type="Heavy mortar" kind="team" men="4">
    <price inexperienced="46" regular="65" veteran="84"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="Heavy mortar" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <!-- Artillery -->
  <entry type="Light howitzer" kind="artillery" men="3">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Light howitzer" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <entry type="Medium howitzer" kind="artillery" men="4">
    <price inexperienced="60" regular="75" veteran="90"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Medium howitzer" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <entry type="Heavy howitzer" kind="artillery" men="5">
    <price inexperienced="92" regular="115" veteran="138"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Heavy howitzer" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <entry type="Light anti-tank gun" kind="artillery" men="3">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Light anti-tank gun" count="1"/>
  </entry>

  <entry type="Medium anti-tank gun" kind="artillery" men="3">
    <price inexperienced="60" regular="75" veteran="90"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
  </entry>

  <entry type="Heavy anti-tank gun" kind="artillery" men="4">
    <price inexperienced="88" regular="110" veteran="132"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Heavy anti-tank gun" count="1"/>
  </entry>

  <entry type="Super-heavy anti-tank gun" kind="artillery" men="5" estimate="true">
    <price inexperienced="128" regular="160" veteran="192"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <carries weapon="Super-heavy anti-tank gun" count="1"/>
  </entry>

  <entry type="Light autocannon" kind="artillery" men="3">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Flak</rule>
    <carries weapon="Light autocannon" count="1"/>
  </entry>

  <entry type="Heavy autocannon" kind="artillery" men="4">
    <price inexperienced="48" regular="60" veteran="72"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Flak</rule>
    <carries weapon="Heavy autocannon" count="1"/>
  </entry>

  <!-- Armed soft-skins -->
  <entry type="Armed jeep" kind="soft-skin" damage="6" traits="pintle">
    <price inexperienced="32" regular="36" veteran="40"/>
    <rule>Wheeled</rule>
    <carries weapon="Vehicle MMG" count="1"/>
    <option id="hmg" name="HMG" points="10" max="1" weapon="Vehicle HMG" replaces="Vehicle MMG"/>
  </entry>

  <entry type="Motorcycle and sidecar" kind="soft-skin" damage="6">
    <price inexperienced="32" regular="40" veteran="48"/>
    <rule>Wheeled</rule>
    <rule>Recce</rule>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <!-- Armoured vehicles. Skills look at the traits: "pintle" if it can take a pintle mount, and
       "penetrating" if it has a weapon with a penetration value. -->
  <entry type="Armoured car" kind="armoured" damage="7" traits="penetrating">
    <price inexperienced="81" regular="100" veteran="119"/>
    <rule>Wheeled</rule>
    <rule>Recce</rule>
    <carries weapon="Light autocannon" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Armoured car, machine gun" kind="armoured" damage="7" estimate="true">
    <price inexperienced="56" regular="70" veteran="84"/>
    <rule>Wheeled</rule>
    <rule>Recce</rule>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Armoured car, light gun" kind="armoured" damage="7" traits="pintle penetrating" estimate="true">
    <price inexperienced="92" regular="115" veteran="138"/>
    <rule>Wheeled</rule>
    <rule>Recce</rule>
    <carries weapon="Light anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Armoured car, medium gun" kind="armoured" damage="8" traits="penetrating" estimate="true">
    <price inexperienced="128" regular="160" veteran="192"/>
    <rule>Wheeled</rule>
    <rule>Recce</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Machine-gun tank" kind="armoured" damage="7">
    <price inexperienced="56" regular="70" veteran="84"/>
    <rule>Tracked</rule>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Light tank, autocannon" kind="armoured" damage="8" traits="penetrating">
    <price inexperienced="84" regular="105" veteran="126"/>
    <rule>Tracked</rule>
    <carries weapon="Light autocannon" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Light tank, light gun" kind="armoured" damage="8" traits="penetrating">
    <price inexperienced="100" regular="125" veteran="150"/>
    <rule>Tracked</rule>
    <carries weapon="Light anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Light tank, medium gun" kind="armoured" damage="8" traits="penetrating">
    <price inexperienced="124" regular="155" veteran="186"/>
    <rule>Tracked</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Medium tank" kind="armoured" damage="9" traits="pintle penetrating">
    <price inexperienced="156" regular="195" veteran="234"/>
    <rule>Tracked</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Medium tank, light gun" kind="armoured" damage="9" traits="penetrating" estimate="true">
    <price inexperienced="124" regular="155" veteran="186"/>
    <rule>Tracked</rule>
    <carries weapon="Light anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Medium tank, howitzer" kind="armoured" damage="9" traits="penetrating" estimate="true">
    <price inexperienced="148" regular="185" veteran="222"/>
    <rule>Tracked</rule>
    <carries weapon="Light howitzer" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Medium tank, heavy gun" kind="armoured" damage="9" traits="pintle penetrating">
    <price inexperienced="188" regular="235" veteran="282"/>
    <rule>Tracked</rule>
    <carries weapon="Heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Medium tank, super-heavy gun" kind="armoured" damage="9" traits="pintle penetrating" estimate="true">
    <price inexperienced="244" regular="305" veteran="366"/>
    <rule>Tracked</rule>
    <carries weapon="Super-heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Heavy tank" kind="armoured" damage="10" traits="penetrating">
    <price regular="395" veteran="474"/>
    <rule>Tracked</rule>
    <carries weapon="Super-heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Heavy tank, medium gun" kind="armoured" damage="10" traits="penetrating" estimate="true">
    <price inexperienced="220" regular="275" veteran="330"/>
    <rule>Tracked</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Super-heavy tank" kind="armoured" damage="11" traits="penetrating" estimate="true">
    <price regular="555" veteran="666"/>
    <rule>Tracked</rule>
    <carries weapon="Super-heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Light tank destroyer" kind="armoured" damage="7" traits="penetrating">
    <price inexperienced="92" regular="115" veteran="138"/>
    <rule>Tracked</rule>
    <rule>Open-topped</rule>
    <carries weapon="Medium anti-tank gun" count="1"/>
  </entry>

  <entry type="Tank destroyer" kind="armoured" damage="8" traits="pintle penetrating">
    <price inexperienced="144" regular="180" veteran="216"/>
    <rule>Tracked</rule>
    <rule>Open-topped</rule>
    <carries weapon="Heavy anti-tank gun" count="1"/>
    <option id="pintle-hmg" name="Pintle HMG" points="25" max="1" weapon="Vehicle HMG"/>
  </entry>

  <entry type="Tank destroyer, enclosed" kind="armoured" damage="9" traits="penetrating" estimate="true">
    <price inexperienced="184" regular="230" veteran="276"/>
    <rule>Tracked</rule>
    <carries weapon="Heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Heavy tank destroyer" kind="armoured" damage="10" traits="penetrating" estimate="true">
    <price inexperienced="312" regular="390" veteran="468"/>
    <rule>Tracked</rule>
    <carries weapon="Super-heavy anti-tank gun" count="1"/>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <entry type="Assault gun" kind="armoured" damage="9" traits="penetrating">
    <price inexperienced="128" regular="160" veteran="192"/>
    <rule>Tracked</rule>
    <carries weapon="Light howitzer" count="1"/>
  </entry>

  <entry type="Self-propelled howitzer" kind="armoured" damage="8" traits="pintle penetrating">
    <price inexperienced="128" regular="160" veteran="192"/>
    <rule>Tracked</rule>
    <rule>Open-topped</rule>
    <carries weapon="Medium howitzer" count="1"/>
    <option id="pintle-hmg" name="Pintle HMG" points="25" max="1" weapon="Vehicle HMG"/>
  </entry>

  <!-- Transports and tows. The trait "two-weapons" marks one that can take more than one weapon. -->
  <entry type="Jeep" kind="transport" damage="6">
    <price inexperienced="17" regular="21" veteran="25"/>
    <rule>Wheeled</rule>
    <rule>Transport 3</rule>
    <rule>Tow</rule>
  </entry>

  <entry type="Truck" kind="transport" damage="6" traits="pintle">
    <price inexperienced="31" regular="39" veteran="47"/>
    <rule>Wheeled</rule>
    <rule>Transport 12</rule>
    <rule>Tow</rule>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Amphibious truck" kind="transport" damage="6" traits="pintle">
    <price inexperienced="35" regular="44" veteran="53"/>
    <rule>Wheeled</rule>
    <rule>Amphibious</rule>
    <rule>Transport 12</rule>
    <group id="pintle" name="Pintle mount" max="1">
      <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
      <option id="pintle-hmg" name="Pintle HMG" points="25" max="1" weapon="Vehicle HMG"/>
    </group>
  </entry>

  <entry type="Carrier" kind="transport" damage="7" traits="pintle two-weapons">
    <price inexperienced="48" regular="60" veteran="72"/>
    <rule>Tracked</rule>
    <rule>Open-topped</rule>
    <rule>Transport 5</rule>
    <rule>Tow</rule>
    <carries weapon="Vehicle LMG" count="1"/>
    <option id="pintle-lmg" name="Pintle LMG" points="10" max="1" weapon="Vehicle LMG"/>
  </entry>

  <entry type="Half-track" kind="transport" damage="7" traits="pintle two-weapons">
    <price inexperienced="71" regular="89" veteran="107"/>
    <rule>Half-tracked</rule>
    <rule>Open-topped</rule>
    <rule>Transport 12</rule>
    <rule>Tow</rule>
    <carries weapon="Vehicle MMG" count="1"/>
    <option id="pintle-mmg" name="Pintle MMG" points="15" max="1" weapon="Vehicle MMG"/>
  </entry>

  <entry type="Artillery tractor" kind="transport" damage="6">
    <price inexperienced="12" regular="15" veteran="18"/>
    <rule>Tracked</rule>
    <rule>Tow</rule>
  </entry>

  <entry type="Armoured tractor" kind="transport" damage="7">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Tracked</rule>
    <rule>Tow</rule>
  </entry>
</army-list>
