<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  The two craft of the beach landings add-on, for any nation. What each can carry is checked by
  data/rules/selectors.xml.

  docs/data-formats.md describes every element.
-->
<army-list id="landing-craft" name="Landing Craft">
  <weapons>
    <weapon name="Vehicle MMG" range="36″" shots="5" notes="One to the front and left, one to the front and right"/>
    <weapon name="Vehicle HMG" range="36″" shots="3" penetration="+1" notes="One to the front and left, one to the front and right"/>
  </weapons>

  <entry type="Personnel landing craft" kind="transport" damage="6" traits="two-weapons">
    <price inexperienced="40" regular="50" veteran="60"/>
    <rule>Waterborne</rule>
    <rule>Slow</rule>
    <rule>Carries 36 men or 16 men and a jeep</rule>
    <carries weapon="Vehicle MMG" count="2"/>
  </entry>

  <entry type="Mechanised landing craft" kind="transport" damage="7" traits="two-weapons">
    <price inexperienced="100" regular="125" veteran="150"/>
    <rule>Waterborne</rule>
    <rule>Slow</rule>
    <rule>Open-topped</rule>
    <rule>Carries 100 men or two soft-skins or one armoured vehicle up to 9+</rule>
    <carries weapon="Vehicle MMG" count="2"/>
    <option id="hmgs" name="Both guns as HMGs" points="20" max="1" weapon="Vehicle HMG" count="2" replaces="Vehicle MMG"/>
  </entry>
</army-list>
