<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  The French army of 1917 and 1918, after GAJO Games' unofficial First World War variant.

  Most of its prices are lost. An entry marked as an estimate takes those of the nearest entry in
  generic-2e.xml, which is named where it is not obvious. Every option's price is the source's own.
  The names of the Chauchat, the bombers and the spotter are lost too, and are inferred.
  docs/rulings.md says how the other gaps are filled.

  docs/data-formats.md describes every element.
-->
<army-list id="great-war-french" name="Great War, French" nation="France" editions="great-war">
  <weapons>
    <weapon name="Pistol" range="6″" shots="1" notes="Assault"/>
    <weapon name="Rifle" range="24″" shots="1"/>
    <weapon name="Carbine" range="18″" shots="1"/>
    <weapon name="Sword" notes="Close quarters"/>
    <weapon name="Sniper rifle" range="36″" shots="1" notes="Team"/>
    <weapon name="Rifle grenade" range="18″" shots="1" penetration="+1" notes="Indirect, HE 1″, or fires as a rifle"/>
    <weapon name="Chauchat" range="36″" shots="4" notes="Team, no penalty for advancing, jam"/>
    <weapon name="Hotchkiss MMG" range="36″" shots="5" notes="Team, fixed, pins armour"/>
    <weapon name="St Etienne MMG" range="36″" shots="5" notes="Team, fixed, pins armour, jam"/>
    <weapon name="HMG" range="36″" shots="3" penetration="+1" notes="Team, fixed"/>
    <weapon name="Vehicle MMG" range="36″" shots="5" notes="Pins armour"/>
    <weapon name="37mm M1916" range="48″" shots="1" penetration="+3" notes="HE 1″"/>
    <weapon name="Light mortar" range="12–24″" shots="1" penetration="HE" notes="Indirect, HE 1″"/>
    <weapon name="Stokes mortar" range="18–60″" shots="1" penetration="HE" notes="Fixed, indirect, HE 2″"/>
    <weapon name="75mm howitzer" range="48″" shots="1" penetration="HE" notes="Indirect 24–60″, HE 2″, rapid fire"/>
    <weapon name="Heavy howitzer" range="72″" shots="1" penetration="HE" notes="Indirect 36–84″, HE 4″"/>
  </weapons>

  <!-- Headquarters -->
  <entry type="Officer" kind="officer" men="1" max-men="3" estimate="true">
    <rank name="Second Lieutenant" regular="50" veteran="65"/>
    <rank name="First Lieutenant" regular="75" veteran="90"/>
    <rank name="Captain" regular="110" veteran="125"/>
    <rank name="Major" regular="150" veteran="165"/>
    <man-price regular="10" veteran="13"/>
    <carries weapon="Rifle"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="Rifle"/>
  </entry>

  <entry type="Medic" kind="medic" men="1" max-men="3">
    <price veteran="30"/>
    <man-price veteran="13"/>
    <rule>Medic</rule>
    <carries weapon="Pistol"/>
    <option id="unarmed" name="Unarmed" points="0" max="3" replaces="Pistol"/>
  </entry>

  <entry type="Artillery observer" kind="observer" men="1" max-men="3" estimate="true">
    <price regular="100" veteran="115"/>
    <man-price regular="10" veteran="13"/>
    <rule>Artillery observer</rule>
    <carries weapon="Rifle"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="Rifle"/>
  </entry>

  <!-- Infantry -->
  <!-- Priced as: Rifle squad. -->
  <entry type="Infantry squad" kind="squad" men="5" max-men="10" estimate="true">
    <price regular="50" veteran="65"/>
    <man-price regular="10" veteran="13"/>
    <carries weapon="Rifle"/>
    <group id="lmg-squad" name="LMG squad" excludes="bomber-squad">
      <option id="chauchat" name="Chauchat" points="20" max="1" loader="true" weapon="Chauchat" replaces="Rifle"/>
      <option id="rifle-grenade" name="Rifle grenade" points="10" max="3" weapon="Rifle grenade" replaces="Rifle"/>
    </group>
    <group id="bomber-squad" name="Bomber squad" excludes="lmg-squad">
      <option id="bomber" name="Bomber (tough fighter)" points="3" max="2"/>
      <option id="bombers-grenade" name="Bombers’ rifle grenade" points="10" max="1" weapon="Rifle grenade" replaces="Rifle"/>
    </group>
  </entry>

  <entry type="Scout section" kind="squad" men="5" max-men="10">
    <price veteran="70"/>
    <man-price veteran="14"/>
    <rule>Scouts</rule>
    <carries weapon="Rifle"/>
  </entry>

  <!-- Priced at five times the extra man, whose price survives. -->
  <entry type="Cavalry troop" kind="squad" men="5" max-men="10" estimate="true">
    <price veteran="75"/>
    <man-price veteran="15"/>
    <rule>Cavalry</rule>
    <carries weapon="Carbine"/>
    <carries weapon="Sword"/>
  </entry>

  <!-- Weapon teams and guns -->
  <entry type="Sniper team" kind="team" men="2" estimate="true">
    <price regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Sniper</rule>
    <carries weapon="Sniper rifle" count="1"/>
  </entry>

  <entry type="Machine gun team" kind="team" men="3" estimate="true">
    <price inexperienced="35" regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="Hotchkiss MMG" count="1"/>
    <option id="st-etienne" name="St Etienne MMG" points="-5" max="1" weapon="St Etienne MMG" replaces="Hotchkiss MMG"/>
  </entry>

  <!-- Priced as: Medium mortar. -->
  <entry type="Stokes mortar" kind="team" men="3" estimate="true">
    <price inexperienced="35" regular="50" veteran="65"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="Stokes mortar" count="1"/>
    <option id="spotter" name="Spotter" points="10" max="1"/>
  </entry>

  <!-- Priced as: Light anti-tank gun. -->
  <entry type="37mm infantry gun" kind="artillery" men="3" estimate="true">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <carries weapon="37mm M1916" count="1"/>
  </entry>

  <!-- Priced as: Light howitzer. -->
  <entry type="75mm field gun" kind="artillery" men="4" estimate="true">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Team weapon</rule>
    <rule>Fixed</rule>
    <rule>Gun shield</rule>
    <rule>Rapid fire</rule>
    <carries weapon="75mm howitzer" count="1"/>
  </entry>

  <!-- Vehicles -->
  <!-- Priced as: Machine-gun tank. -->
  <entry type="FT-17 tank, MG" kind="armoured" damage="7" estimate="true">
    <price inexperienced="56" regular="70" veteran="84"/>
    <rule>Tracked</rule>
    <rule>Unstable</rule>
    <rule>Turret</rule>
    <rule>Damage value estimated</rule>
    <carries weapon="Vehicle MMG" count="1"/>
  </entry>

  <!-- Priced as: Armoured car. -->
  <entry type="FT-17 tank, 37mm" kind="armoured" damage="7" traits="penetrating" estimate="true">
    <price inexperienced="81" regular="100" veteran="119"/>
    <rule>Tracked</rule>
    <rule>Unstable</rule>
    <rule>Turret</rule>
    <rule>Damage value estimated</rule>
    <carries weapon="37mm M1916" count="1"/>
  </entry>

  <!-- Priced as: Self-propelled howitzer. -->
  <entry type="St Chamond tank" kind="armoured" damage="8" traits="penetrating" estimate="true">
    <price inexperienced="128" regular="160" veteran="192"/>
    <rule>Tracked</rule>
    <rule>Slow</rule>
    <rule>Unreliable</rule>
    <rule>Unstable</rule>
    <rule>Rapid fire</rule>
    <rule>The howitzer in front and an MMG on every side</rule>
    <rule>Damage value estimated</rule>
    <carries weapon="75mm howitzer" count="1"/>
    <carries weapon="Vehicle MMG" count="4"/>
  </entry>

  <!-- Priced as: Artillery tractor. -->
  <entry type="Gun tow" kind="transport" damage="6" estimate="true">
    <price inexperienced="12" regular="15" veteran="18"/>
    <rule>Tow</rule>
    <rule>Damage value estimated</rule>
  </entry>
</army-list>
