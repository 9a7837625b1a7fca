<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  Platoon selectors, who may drop, and what gliders and landing craft carry. Nations add
  exceptions, so these only ever warn. docs/data-formats.md describes every element.
-->
<selectors>
  <!-- A unit has a role if its type (an officer's rank) meets one of the matches, or if its
       profile has the role's id among its traits. -->
  <role id="lieutenant">
    <match kinds="officer"
           not-words="captain, major, colonel, company, hauptmann"/>
  </role>
  <role id="senior-officer">
    <match kinds="officer"
           words="captain, major, colonel, company, hauptmann"/>
  </role>
  <role id="medic">
    <match kinds="medic"/>
  </role>
  <role id="observer">
    <match kinds="observer"/>
  </role>
  <role id="artillery-observer">
    <match kinds="observer"
           not-words="air"/>
  </role>
  <role id="air-observer">
    <match kinds="observer"
           words="air"/>
  </role>
  <role id="infantry">
    <match kinds="officer medic observer squad team"/>
  </role>
  <role id="squad">
    <match kinds="squad"/>
  </role>
  <role id="small-team">
    <match kinds="officer medic observer team"/>
  </role>
  <role id="engineers">
    <match kinds="squad"
           words="engineer, pioneer, pionier, sapper, guastatori"/>
  </role>
  <role id="line-squad">
    <match kinds="squad"
           not-words="cavalry, scout, assault, storm, stoss"/>
  </role>
  <role id="cavalry">
    <match kinds="squad"
           words="cavalry"/>
  </role>
  <role id="scouts">
    <match kinds="squad team"
           words="scout"/>
  </role>
  <role id="assault-party">
    <match kinds="squad"
           words="assault, storm, stoss"/>
  </role>
  <role id="machine-gun">
    <match kinds="team"
           words="machine, mg, vickers, maxim, hotchkiss, browning"/>
  </role>
  <role id="mortar">
    <match kinds="team artillery"
           words="mortar, granatwerfer, minenwerfer"/>
  </role>
  <role id="light-mortar">
    <match kinds="team"
           words="light mortar"/>
  </role>
  <role id="portable-mortar">
    <match kinds="team"
           words="mortar"
           not-words="heavy"/>
  </role>
  <role id="sniper">
    <match kinds="team"
           words="sniper"/>
  </role>
  <role id="flamethrower">
    <match kinds="team"
           words="flame"/>
  </role>
  <role id="anti-tank-team">
    <match kinds="team"
           words="tank, bazooka, piat, panzerschreck, at rifle, ampulomet"/>
  </role>
  <role id="gun">
    <match kinds="artillery"/>
  </role>
  <role id="light-gun">
    <match kinds="artillery"
           not-words="medium, heavy"/>
  </role>
  <role id="medium-gun">
    <match kinds="artillery"
           not-words="heavy"/>
  </role>
  <role id="anti-tank-gun">
    <match kinds="artillery"
           words="anti-tank, at gun, pak"/>
  </role>
  <role id="field-gun">
    <match kinds="artillery"
           not-words="anti-tank, at gun, infantry gun, mortar"/>
  </role>
  <role id="infantry-gun">
    <match kinds="artillery"
           words="infantry gun"/>
  </role>
  <role id="armoured-car">
    <match kinds="soft-skin"/>
    <match kinds="armoured"
           not-words="tank, self-propelled, assault gun"
           max-damage="7"/>
    <match kinds="armoured"
           words="armoured car, armored car, sd.kfz, sdkfz"/>
  </role>
  <role id="tank">
    <match kinds="armoured"
           not-words="armoured car, armored car"/>
  </role>
  <role id="fighting-vehicle">
    <match kinds="armoured soft-skin"/>
  </role>
  <role id="transport">
    <match kinds="transport"/>
  </role>
  <role id="jeep">
    <match kinds="soft-skin transport"
           words="jeep, kübel, kubel, field car"/>
  </role>
  <role id="soft-vehicle">
    <match kinds="soft-skin transport"
           max-damage="6"/>
  </role>
  <role id="light-armour">
    <match kinds="armoured transport"
           max-damage="9"/>
  </role>
  <role id="allied-jeep">
    <match kinds="soft-skin transport"
           words="jeep"
           nations="Great Britain, United States, Soviet Union, France, Poland, Canada, Australia"/>
  </role>
  <role id="tetrarch">
    <match kinds="armoured"
           words="tetrarch"
           nations="Great Britain, United States, Soviet Union, France, Poland, Canada, Australia"/>
  </role>
  <role id="personnel-craft">
    <match kinds="transport"
           words="landing craft, lcvp, lca"
           not-words="mechani"/>
  </role>
  <role id="mechanised-craft">
    <match kinds="transport"
           words="mechanised landing, mechanized landing, craft (mechani, lcm"/>
  </role>

  <!-- An officer's sheets give the morale bonus of the first of these that he has. -->
  <role id="major" morale-bonus="4" morale-range="12">
    <match kinds="officer"
           words="major, company commander"
           not-words="sergeant"/>
  </role>
  <role id="captain" morale-bonus="3" morale-range="12">
    <match kinds="officer"
           words="captain, hauptmann"/>
  </role>
  <role id="first-lieutenant" morale-bonus="2" morale-range="6">
    <match kinds="officer"
           words="first l, 1st l, senior lieutenant, oberleutnant, platoon commander"/>
  </role>
  <role id="second-lieutenant" morale-bonus="1" morale-range="6">
    <match kinds="officer"
           words="second l, 2nd l, junior lieutenant, leutnant"
           not-words="oberst"/>
  </role>

  <!-- Italian and French drops, and Soviet gliders, are what-ifs, and allowed all the same. The
       generic paratroop squad stands for each nation's own. -->
  <role id="jump-squad">
    <match kinds="squad"
           words="fallschirm, paratroop"
           nations="Germany"/>
    <match kinds="squad"
           words="paratroop"
           nations="United States, Great Britain, Poland"/>
    <match kinds="squad"
           words="airborne, paratroop"
           nations="Soviet Union"/>
    <match kinds="squad"
           words="paracadutisti, paratroop"
           nations="Italy"/>
    <match kinds="squad"
           words="teishin, paratroop"
           nations="Japan"/>
    <match kinds="squad"
           words="groupe franc, éclaireurs, ses veteran, ses infantry, ses section, ses squad, gia, paratroop"
           nations="France"/>
  </role>
  <role id="glider-squad">
    <match kinds="squad"
           words="pioneer, pionier, engineer, fallschirm, paratroop, waffen-ss, waffen ss"
           not-words="early, cavalry"
           nations="Germany"/>
    <match kinds="squad"
           words="paratroop, glider"
           nations="United States"/>
    <match kinds="squad"
           words="paratroop"
           nations="Great Britain, Poland"/>
    <match kinds="squad"
           words="regular, veteran, rifle squad, infantry section"
           not-words="early"
           min-quality="regular"
           nations="Great Britain, Poland"/>
    <match kinds="squad"
           words="airborne, paratroop"
           nations="Soviet Union"/>
    <match kinds="squad"
           words="veteran, rifle squad"
           min-quality="veteran"
           nations="Soviet Union"/>
  </role>

  <!-- Second edition -->
  <selector id="reinforced" name="Reinforced platoon" editions="second">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Squad" roles="squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Observer" roles="observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Flamethrower" roles="flamethrower"/>
    <slot name="Anti-tank team" roles="anti-tank-team"/>
    <slot name="Gun" roles="gun"/>
    <slot name="Armoured car" roles="armoured-car"/>
    <slot name="Tank" roles="tank"/>
    <slot name="Transport or tow" roles="transport" per="infantry gun"/>
  </selector>

  <!-- Third edition -->
  <selector id="rifle" name="Rifle platoon" editions="third">
    <slot name="Platoon commander" roles="lieutenant" min="1"/>
    <slot name="Squad" roles="squad" min="2" max="4"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Observer" roles="observer"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Anti-tank team" roles="anti-tank-team"/>
    <slot name="Light mortar" roles="light-mortar" max="2"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
    <slot name="Transport or tow" roles="transport" per="infantry gun"/>
  </selector>

  <selector id="heavy-weapons" name="Heavy weapons platoon" editions="third"
            needs="rifle">
    <slot name="Platoon commander" roles="lieutenant" min="1"/>
    <slot name="Machine gun or mortar" roles="machine-gun mortar" min="2"/>
    <slot name="Machine gun" roles="machine-gun" max="3"/>
    <slot name="Mortar" roles="mortar" max="3"/>
    <slot name="Anti-tank team" roles="anti-tank-team" max="3"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
    <slot name="Transport or tow" roles="transport" per="infantry gun"/>
  </selector>

  <selector id="artillery" name="Artillery platoon" editions="third"
            needs="rifle">
    <slot name="Platoon commander" roles="lieutenant" min="1"/>
    <slot name="Gun" roles="gun" min="1" max="4"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
    <slot name="Transport or tow" roles="transport" per="infantry gun"/>
  </selector>

  <selector id="armoured" name="Armoured platoon" editions="third"
            needs="rifle"
            note="A command vehicle that lacks the rule costs 10 points more.">
    <slot name="Command vehicle" roles="fighting-vehicle" min="1"/>
    <slot name="Vehicle" roles="fighting-vehicle" min="1" max="4"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
  </selector>

  <selector id="engineer" name="Engineer platoon" editions="third"
            needs="rifle">
    <slot name="Platoon commander" roles="lieutenant" min="1"/>
    <slot name="Engineer squad" roles="engineers" min="2" max="4"/>
    <slot name="Flamethrower" roles="flamethrower" max="3"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
    <slot name="Transport or tow" roles="transport" per="infantry gun"/>
  </selector>

  <selector id="recce-infantry" name="Recce infantry platoon" editions="third"
            needs="rifle">
    <slot name="Platoon commander" roles="lieutenant" min="1"/>
    <slot name="Squad" roles="squad" min="1" max="4"/>
    <slot name="Observer" roles="observer"/>
    <slot name="Anti-tank team" roles="anti-tank-team"/>
    <slot name="Company commander" roles="senior-officer" once="true"/>
    <slot name="Transport" roles="transport" min="1" per="infantry"/>
  </selector>

  <!-- From the air -->
  <selector id="airborne" name="Airborne platoon" editions="second third"
            arrives="parachute"
            nations="Germany, United States, Great Britain, Poland, Soviet Union, Italy, Japan, France">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Parachute squad" roles="jump-squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Observer" roles="observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Flamethrower" roles="flamethrower"/>
    <slot name="Anti-tank team" roles="anti-tank-team"/>
    <slot name="Light or medium mortar" roles="portable-mortar"/>
    <slot name="Light gun" roles="light-gun"/>
  </selector>

  <selector id="glider" name="Glider platoon" editions="second third"
            arrives="glider"
            nations="Germany, United States, Great Britain, Poland, Soviet Union">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Glider squad" roles="glider-squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Observer" roles="observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Flamethrower" roles="flamethrower"/>
    <slot name="Anti-tank team" roles="anti-tank-team"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Light or medium gun" roles="medium-gun"/>
    <slot name="Jeep" roles="allied-jeep"/>
    <slot name="Tetrarch" roles="tetrarch"/>
  </selector>

  <!-- The Great War -->
  <selector id="great-war-british" name="British platoon" editions="great-war"
            nations="Great Britain">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Infantry section" roles="line-squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Artillery observer" roles="artillery-observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Air observer" roles="air-observer" from-year="1917" from-month="6"/>
    <slot name="Cavalry" roles="cavalry"/>
    <slot name="Scouts or assault party" roles="scouts assault-party"/>
    <slot name="Field gun" roles="field-gun"/>
    <slot name="Tank" roles="tank"/>
    <slot name="Tow" roles="transport" per="gun"/>
  </selector>

  <selector id="great-war-german" name="German platoon" editions="great-war"
            nations="Germany"
            note="Up to half of the MG08/15s, rounded down, may be captured Lewis guns at no cost.">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Infantry section" roles="line-squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Artillery observer" roles="artillery-observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Air observer" roles="air-observer" from-year="1917" from-month="6"/>
    <slot name="Scouts or assault party" roles="scouts assault-party"/>
    <slot name="Anti-tank rifle or gun" roles="anti-tank-team anti-tank-gun"/>
    <slot name="Field gun" roles="field-gun"/>
    <slot name="Tank" roles="tank"/>
    <slot name="Tow" roles="transport" per="gun"/>
  </selector>

  <selector id="great-war-american" name="American platoon" editions="great-war"
            nations="United States"
            note="Marines are veterans.">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Infantry section" roles="line-squad" min="2" max="4"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Artillery observer" roles="artillery-observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Air observer" roles="air-observer" from-year="1917" from-month="6"/>
    <slot name="Cavalry" roles="cavalry"/>
    <slot name="Scouts or assault party" roles="scouts assault-party"/>
    <slot name="Field or infantry gun" roles="field-gun infantry-gun"/>
    <slot name="Tank or armoured car" roles="tank armoured-car"/>
    <slot name="Tow" roles="transport" per="gun"/>
  </selector>

  <selector id="great-war-french" name="French platoon" editions="great-war"
            nations="France">
    <slot name="Lieutenant" roles="lieutenant" min="1"/>
    <slot name="Infantry section" roles="line-squad" min="2" max="5"/>
    <slot name="Captain or major" roles="senior-officer"/>
    <slot name="Medic" roles="medic"/>
    <slot name="Artillery observer" roles="artillery-observer"/>
    <slot name="Machine gun" roles="machine-gun"/>
    <slot name="Sniper" roles="sniper"/>
    <slot name="Mortar" roles="mortar"/>
    <slot name="Cavalry" roles="cavalry"/>
    <slot name="Scouts" roles="scouts"/>
    <slot name="Field or infantry gun" roles="field-gun infantry-gun"/>
    <slot name="Tank" roles="tank" max="2"/>
    <slot name="Tow" roles="transport" per="gun"/>
  </selector>

  <!-- Who may drop from an ordinary platoon -->
  <arrival by="parachute" roles="jump-squad"/>
  <arrival by="glider" roles="glider-squad"/>

  <!-- A carrier takes any one of its loads. The glider's is a ruling: its source gives none. -->
  <carrier name="Glider" limit="one squad and one small team, or one gun or vehicle">
    <load><room roles="infantry" units="1"/></load>
    <load><room roles="squad" units="1"/><room roles="small-team" units="1"/></load>
    <load><room roles="gun transport fighting-vehicle" units="1"/></load>
  </carrier>
  <carrier name="Mechanised landing craft" role="mechanised-craft"
           limit="100 men, or two soft-skins or guns, or one armoured vehicle of up to 9+">
    <load><room roles="infantry" men="100"/></load>
    <load><room roles="soft-vehicle gun" units="2"/></load>
    <load><room roles="light-armour" units="1"/></load>
  </carrier>
  <carrier name="Personnel landing craft" role="personnel-craft"
           limit="36 men, or 16 men and one jeep or gun">
    <load><room roles="infantry" men="36"/></load>
    <load><room roles="infantry" men="16"/><room roles="jeep gun" units="1"/></load>
  </carrier>
</selectors>
