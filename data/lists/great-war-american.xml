<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  The American army of 1917 and 1918, after GAJO Games' unofficial First World War variant.

  Most of its prices are lost. An entry marked as an estimate takes those of the nearest entry in
  generic-2e.xml, which is named where it is not obvious. Every option's price is the source's own.
  The names of the Chauchat, the squads' shotguns and the spotter are lost too, and are inferred.
  docs/rulings.md says how the other gaps are filled.

  docs/data-formats.md describes every element.
-->
<army-list id="great-war-american" name="Great War, American" nation="United States" editions="great-war">
  <weapons>
    <weapon name="Pistol" range="6″" shots="1" notes="Assault"/>
    <weapon name="Rifle" range="24″" shots="1"/>
    <weapon name="Sword" notes="Close quarters"/>
    <weapon name="SMG" range="12″" shots="2" notes="Assault"/>
    <weapon name="Shotgun" range="6″" shots="3" notes="Assault"/>
    <weapon name="Sniper rifle" range="36″" shots="1" notes="Team"/>
    <weapon name="Rifle grenade" range="18″" shots="1" penetration="+1" notes="Indirect, HE 1″, or fires as a rifle"/>
    <weapon name="Chauchat" range="36″" shots="4" notes="Team, no penalty for advancing, jam"/>
    <weapon name="Hotchkiss or Browning MMG" range="36″" shots="5" notes="Team, fixed, pins armour"/>
    <weapon name="HMG" range="36″" shots="3" penetration="+1" notes="Team, fixed"/>
    <weapon name="Vehicle LMG" range="36″" shots="4"/>
    <weapon name="Vehicle MMG" range="36″" shots="5" notes="Pins armour"/>
    <weapon name="37mm M1916" range="48″" shots="1" penetration="+3" notes="HE 1″"/>
    <weapon name="Medium tank gun" range="60″" shots="1" penetration="+5" notes="HE 1″"/>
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
    <option id="smg" name="SMG" points="0" max="3" weapon="SMG" replaces="Rifle"/>
    <option id="shotgun" name="Escort’s shotgun" points="2" max="1" min-men="2" weapon="Shotgun" replaces="Rifle"/>
    <option id="second-shotgun" name="Second escort’s shotgun" points="2" max="1" min-men="3" requires="shotgun" weapon="Shotgun" replaces="Rifle"/>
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
    <option id="smg" name="SMG" points="0" max="3" weapon="SMG" replaces="Rifle"/>
  </entry>

  <!-- The platoon has a place for one but the source has no entry, so this is the British one. -->
  <entry type="Air observer" kind="observer" men="1" max-men="3" estimate="true">
    <price regular="75" veteran="90"/>
    <man-price regular="10" veteran="13"/>
    <rule>Air observer</rule>
    <rule>From June 1917</rule>
    <carries weapon="Rifle"/>
    <option id="pistol" name="Pistol" points="0" max="3" weapon="Pistol" replaces="Rifle"/>
    <option id="smg" name="SMG" points="0" max="3" weapon="SMG" replaces="Rifle"/>
  </entry>

  <!-- Infantry -->
  <!-- Priced as: Rifle squad. -->
  <entry type="Infantry section" kind="squad" men="5" max-men="10" estimate="true">
    <price regular="50" veteran="65"/>
    <man-price regular="10" veteran="13"/>
    <carries weapon="Rifle"/>
    <option id="chauchat" name="Chauchat" points="20" max="1" loader="true" weapon="Chauchat" replaces="Rifle"/>
    <option id="rifle-grenade" name="Rifle grenade" points="10" max="1" weapon="Rifle grenade" replaces="Rifle"/>
    <option id="shotgun" name="Shotgun" points="2" max="2" weapon="Shotgun" replaces="Rifle"/>
    <option id="second-chauchat" name="Second Chauchat" points="20" max="1" min-men="10" requires="chauchat" loader="true" weapon="Chauchat" replaces="Rifle"/>
    <option id="second-rifle-grenade" name="Second rifle grenade" points="10" max="1" min-men="10" requires="rifle-grenade" weapon="Rifle grenade" replaces="Rifle"/>
  </entry>

  <!-- Priced as: Rifle squad. -->
  <entry type="Marine section" kind="squad" men="5" max-men="10" estimate="true">
    <price veteran="65"/>
    <man-price veteran="13"/>
    <carries weapon="Rifle"/>
    <option id="chauchat" name="Chauchat" points="20" max="1" loader="true" weapon="Chauchat" replaces="Rifle"/>
    <option id="rifle-grenade" name="Rifle grenade" points="10" max="1" weapon="Rifle grenade" replaces="Rifle"/>
    <option id="shotgun" name="Shotgun" points="2" max="2" weapon="Shotgun" replaces="Rifle"/>
    <option id="second-chauchat" name="Second Chauchat" points="20" max="1" min-men="10" requires="chauchat" loader="true" weapon="Chauchat" replaces="Rifle"/>
    <option id="second-rifle-grenade" name="Second rifle grenade" points="10" max="1" min-men="10" requires="rifle-grenade" weapon="Rifle grenade" replaces="Rifle"/>
  </entry>

  <entry type="Scout section" kind="squad" men="5" max-men="10">
    <price veteran="70"/>
    <man-price veteran="14"/>
    <rule>Scouts</rule>
    <carries weapon="Rifle"/>
  </entry>

  <entry type="Assault party" kind="squad" men="5" max-men="12">
    <price veteran="80"/>
    <man-price veteran="16"/>
    <rule>Tough fighters</rule>
    <carries weapon="Rifle"/>
    <option id="shotgun" name="Shotgun" points="2" max="12" weapon="Shotgun" replaces="Rifle"/>
    <option id="rifle-grenade" name="Rifle grenade" points="10" max="4" weapon="Rifle grenade" replaces="Rifle"/>
  </entry>

  <!-- Priced at five times the extra man, whose price survives. -->
  <entry type="Cavalry troop" kind="squad" men="5" max-men="10" estimate="true">
    <price veteran="75"/>
    <man-price veteran="15"/>
    <rule>Cavalry</rule>
    <carries weapon="Rifle"/>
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
    <carries weapon="Hotchkiss or Browning MMG" count="1"/>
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
  <!-- Priced as: Carrier. -->
  <entry type="White armoured car" kind="armoured" damage="7" estimate="true">
    <price inexperienced="48" regular="60" veteran="72"/>
    <rule>Wheeled</rule>
    <rule>Unstable</rule>
    <rule>The LMG faces forward</rule>
    <carries weapon="Vehicle LMG" count="1"/>
  </entry>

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

  <!-- Priced as: Medium tank. -->
  <entry type="Mark V tank" kind="armoured" damage="9" traits="penetrating" estimate="true">
    <price inexperienced="156" regular="195" veteran="234"/>
    <rule>Tracked</rule>
    <rule>Slow</rule>
    <rule>Unstable</rule>
    <rule>A gun and an MMG in each sponson and an MMG at each end</rule>
    <rule>Damage value estimated</rule>
    <carries weapon="Medium tank gun" count="2"/>
    <carries weapon="Vehicle MMG" count="4"/>
  </entry>

  <!-- Priced as: Artillery tractor. -->
  <entry type="Gun tow" kind="transport" damage="6" estimate="true">
    <price inexperienced="12" regular="15" veteran="18"/>
    <rule>Tow</rule>
    <rule>Damage value estimated</rule>
  </entry>
</army-list>
