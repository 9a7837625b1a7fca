<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  The escalation campaign, after the rules that Woehammer published.

  To make your club's own version, copy this file, give it a new name and change what you like.
  docs/data-formats.md describes every element. A mistake is reported with its line number.

  A die roll is always "this or more" on one D6: survival="5" means 5+.

  The kinds of unit are officer, medic, observer, squad, team, artillery, soft-skin, armoured and
  transport.
-->
<rule-set name="Escalation">

  <!-- What the house rules are until the organiser changes them. -->
  <settings>
    <setting id="start-supply" value="500"/>
    <setting id="supply-step" value="50"/>
    <setting id="supply-per-battle" value="0"/>
    <setting id="supply-follows-week" value="off"/>       <!-- or on -->
    <setting id="early-supply" value="allow"/>            <!-- or refuse -->
    <setting id="start-rp" value="5"/>
    <setting id="max-rp" value="5"/>
    <setting id="rp-per-battle" value="1"/>
    <setting id="survival-bonus" value="0"/>              <!-- up to 3 -->
    <setting id="start-quality" value="lowest"/>          <!-- or regular, any -->
    <setting id="replace-dead" value="recruits"/>         <!-- or points -->
    <setting id="crew-refill" value="donor"/>             <!-- or free -->
    <setting id="leader-death" value="unit-lost"/>        <!-- or team-survives -->
    <setting id="skills" value="roll"/>                   <!-- or choose -->
    <setting id="promotion-over-supply" value="refuse"/>  <!-- or allow -->
    <setting id="draw-territory" value="half"/>           <!-- or none -->
    <setting id="fubar" value="self-hit"/>                <!-- or removed -->
    <setting id="round" value="week"/>                    <!-- or round, month, turn -->
    <setting id="pairing" value="standings"/>             <!-- or round-robin -->
    <setting id="scored-games-per-week" value="0"/>       <!-- 0: every game earns territory -->
    <setting id="airborne" value="off"/>                <!-- or on -->
    <setting id="amphibious" value="off"/>              <!-- or on -->
    <setting id="stray-shells" value="off"/>            <!-- or on -->
    <setting id="great-war" value="off"/>               <!-- or on -->
  </settings>

  <!-- Morale and damage are printed on rosters. Survival is rolled after a battle, once for each
       man who was removed from the table. -->
  <qualities>
    <inexperienced morale="8" damage="3" survival="6"/>
    <regular morale="9" damage="4" survival="5"/>
    <veteran morale="10" damage="5" survival="4"/>
  </qualities>

  <!-- A knocked-out vehicle that fails to survive misses a battle and rolls for its new crew. -->
  <vehicles survival="4" crew-keeps-quality="4"/>

  <!-- Fresh Recruits rolls for each vacancy, and once more if the new men outnumber the old. -->
  <recruits arrive="2" keep-quality="4"/>

  <!-- The price of each of the four requisitions. -->
  <requisitions rp="1"/>

  <!-- The XP that surviving a battle earns, and the XP that each purchase costs. A unit can have as
       many skills as there are prices here. -->
  <experience for-surviving="1" quality-price="5" rank-price="5" skill-prices="5 10 15"/>

  <!-- Where an army list has no price for a unit's next quality, Orbat proposes a step up: points
       a man for squads, and otherwise a percentage of the regular price. -->
  <price-steps per-man="3" percent-on-foot="30" percent-heavy="20"/>

  <club>
    <bye rp="1" territory="2"/>
    <no-show rp="1" territory="4"/>  <!-- for the player who came -->
    <late-joiner supply-per-week="50"/>
  </club>

  <!-- Each player rolls 2D6 before a battle. There must be one mission for each total. -->
  <missions>
    <mission roll="2" name="Control the Flanks">
      End any one turn holding both flanks of the enemy's half of the table: at least one of your
      units wholly within 12″ of the left edge, and at least one wholly within 12″ of the right.
    </mission>
    <mission roll="3" name="Decapitation">
      Kill at least one enemy officer before the game is over.
    </mission>
    <mission roll="4" name="Envelopment">
      Finish the game with one of your units wholly within 12″ of the enemy's table edge.
    </mission>
    <mission roll="5" name="Fuel Shortage">
      Keep one of your vehicles standing for three turns in a row: give it neither Advance nor Run.
    </mission>
    <mission roll="6" name="Hold This">
      Before anyone deploys, put a marker about 2″ across no more than 12″ from your own table
      edge. Every turn must end with one of your models within 3″ of it.
    </mission>
    <mission roll="7" name="Keep Up the Pressure">
      End any one turn with four or more enemy units pinned, each by one marker or more.
    </mission>
    <mission roll="8" name="Probe Defences">
      Whichever of your units is pinned first has found the enemy and must report back. Give it a
      Run order every turn until it gets to your own table edge.
    </mission>
    <mission roll="9" name="Reckless Bravery">
      Get through one whole turn with nobody going Down, so that it ends with no Down order on any
      of your units.
    </mission>
    <mission roll="10" name="Shock and Awe">
      When turn 3 ends, have at least three of your units wholly in the enemy's half of the table.
    </mission>
    <mission roll="11" name="Take Prisoners">
      Win an assault against enemy infantry or artillery, and one of their models joins your unit as
      an unarmed prisoner. When the game ends, he and at least one man of that unit must be alive.
    </mission>
    <mission roll="12" name="The Mole">
      Once everything is deployed, snipers, spotters and observers too, place a marker for a hidden
      agent as you would the objective in Hold Until Relieved. When your infantry is within 6″ of it
      and no enemy is, he joins that unit as a regular with a pistol. Bring him to your own table
      edge.
    </mission>
  </missions>

  <!-- What earns XP in a battle. Each deed is a column on the battle sheet, in this order, so keep
       its name short. A cap is the most times that it counts in one battle. -->
  <deeds>
    <deed id="shot" name="Shot" xp="1" kinds="squad team artillery">
      Enemy units that it destroyed by shooting
    </deed>
    <deed id="assaulted" name="Assaulted" xp="3" kinds="squad team artillery">
      Enemy units that it destroyed in an assault
    </deed>
    <deed id="snap" name="Snap To" xp="1" cap="1" kinds="officer">
      A snap-to-action order that cost the enemy casualties
    </deed>
    <deed id="lead" name="Led" xp="1" cap="1" kinds="officer">
      A friendly unit's order test, morale test or rally passed with his morale bonus
    </deed>
    <deed id="saves" name="Saves" xp="1" cap="3" kinds="medic">
      Casualties that the medic saved, not counting First Aid
    </deed>
    <deed id="soft-kills" name="Soft Kills" xp="1" kinds="soft-skin armoured transport">
      Enemy infantry, artillery and soft-skinned vehicles that it destroyed
    </deed>
    <deed id="armour-kills" name="Armour Kills" xp="3" kinds="soft-skin armoured transport">
      Enemy armoured vehicles that it knocked out
    </deed>
  </deeds>

  <!-- A unit that may not take the skill that it rolls, rolls again. The conditions are:
         kinds         only these kinds of unit
         needs-trait   only units whose profile has this trait
         min-damage    only units with this damage value or more
         <not-for>     never this nation; list every way that players spell it
       No unit takes a skill that it has already, or that is among its special rules. -->
  <skills>
    <skill id="stubborn" name="Stubborn">
      <effect>Pins do not count against its morale checks. They still count against order tests.</effect>
    </skill>
    <skill id="fieldcraft" name="Fieldcraft">
      <effect>
        In turn 1 it moves over rough ground and obstacles as if they were open. If it is set up
        hidden, it may begin in Ambush.
      </effect>
    </skill>
    <skill id="tough-fighter" name="Tough Fighter">
      <effect>
        Each casualty that it causes in an assault on infantry or artillery gives it one more damage
        roll straight away.
      </effect>
    </skill>
    <skill id="behind-enemy-lines" name="Behind Enemy Lines">
      <effect>It arrives from an outflanking move without the −1 on its order test.</effect>
      <!-- Their national rules give them this already. -->
      <not-for nation="United States"/>
      <not-for nation="United States of America"/>
      <not-for nation="US"/>
      <not-for nation="U.S."/>
      <not-for nation="USA"/>
      <not-for nation="U.S.A."/>
      <not-for nation="America"/>
      <not-for nation="American"/>
    </skill>
    <skill id="resolve" name="Resolve">
      <effect>Whenever it ends a turn pinned, roll a die: 5+ takes off one pin.</effect>
    </skill>
    <skill id="first-aid" name="First Aid">
      <effect>
        Whenever small arms cause it casualties, roll one die: a 6 saves one man. A medic can still
        try too.
      </effect>
    </skill>

    <skill id="mountain-gun" name="Mountain Gun">
      <effect>
        It crosses rough ground as if it were open. Agree any exceptions, such as water, before the
        game.
      </effect>
    </skill>
    <skill id="prepared-positions" name="Prepared Positions">
      <effect>
        Dug in, it has the protection of a gun shield. A shield that it has already now covers its
        sides as well as its front.
      </effect>
    </skill>
    <skill id="enhanced-sights" name="Enhanced Sights">
      <effect>Long range does not make its shots harder.</effect>
    </skill>
    <skill id="steady" name="Steady">
      <effect>Its last crewman fires with no penalty for being alone.</effect>
    </skill>

    <skill id="strong-leader" name="Strong Leader" kinds="officer">
      <effect>His morale bonus reaches 3″ further.</effect>
    </skill>
    <skill id="in-control" name="In Control" kinds="officer">
      <effect>
        Once a turn he may spend an order to take one pin off a unit within reach of his morale
        bonus.
      </effect>
    </skill>
    <skill id="cut-throat" name="Cut Throat">
      <effect>Units fighting at close quarters get +1 on their combat rolls from his example.</effect>
    </skill>
    <skill id="skilled-observer" name="Skilled Observer" kinds="observer">
      <effect>
        He gets +1 on the artillery barrage, smoke barrage and air strike charts. A natural 1 is
        still a miscalculation or a rookie pilot.
      </effect>
    </skill>
    <skill id="skilled-shot" name="Skilled Shot" kinds="officer">
      <effect>One unit within reach of his morale bonus gets +1 to hit.</effect>
    </skill>

    <skill id="wheelman" name="Wheelman">
      <effect>It gets one more pivot whenever it advances or runs.</effect>
    </skill>
    <skill id="forward-scout" name="Forward Scout">
      <effect>Between deployment and turn 1 it may move as if advancing, but not shoot.</effect>
    </skill>
    <skill id="shoot-n-scoot" name="Shoot ’n’ Scoot">
      <effect>On an Advance order it may shoot first and move afterwards.</effect>
    </skill>
    <skill id="recce" name="Recce">
      <effect>
        It reverses at its whole Advance rate and pivots as it would going forwards: twice on wheels
        or half-tracks, once on tracks. If its army list lets it reverse at a Run, it always does so
        after a failed order test. It spots hidden units from further away.
      </effect>
    </skill>

    <skill id="armoured-cupola" name="Armoured Cupola" needs-trait="pintle">
      <effect>Firing its pintle-mounted weapon does not make it open-topped.</effect>
    </skill>
    <skill id="maximum-impact" name="Maximum Impact" needs-trait="penetrating">
      <effect>
        For one shot a game, declared before rolling to hit, its main gun has D3 more penetration.
      </effect>
    </skill>
    <skill id="bulldozer" name="Bulldozer" min-damage="8">
      <effect>
        However many pins it has, it assaults another vehicle with no order test, and sheds one pin
        in doing so.
      </effect>
    </skill>
    <skill id="lucky" name="Lucky">
      <effect>In each game, the damage result of the first hit to penetrate it is rolled at −1.</effect>
    </skill>
    <skill id="recovery-vehicle" name="Recovery Vehicle" survival-bonus="1">
      <effect>If it is knocked out, it gets +1 on its survival roll after the battle.</effect>
    </skill>

    <skill id="getaway-driver" name="Getaway Driver">
      <effect>Troops boarding it do not stop it from advancing later in the same turn.</effect>
    </skill>
    <skill id="dedicated-gunner" name="Dedicated Gunner" needs-trait="two-weapons">
      <effect>With or without passengers, it can fire two of its weapons rather than one.</effect>
    </skill>
  </skills>

  <!-- One D6 for each kind of unit. A face with no skill means "roll again". Text inside a face
       takes the place of the skill's usual effect on that table. -->
  <tables>
    <table id="infantry" kinds="squad team">
      <face roll="1" skill="stubborn"/>
      <face roll="2" skill="fieldcraft"/>
      <face roll="3" skill="tough-fighter"/>
      <face roll="4" skill="behind-enemy-lines"/>
      <face roll="5" skill="resolve"/>
      <face roll="6" skill="first-aid"/>
    </table>
    <table id="artillery" kinds="artillery">
      <face roll="1" skill="stubborn"/>
      <face roll="2" skill="mountain-gun"/>
      <face roll="3" skill="prepared-positions"/>
      <face roll="4" skill="enhanced-sights"/>
      <face roll="5" skill="steady"/>
      <face roll="6" skill="resolve"/>
    </table>
    <table id="hq" kinds="officer medic observer">
      <face roll="1" skill="strong-leader"/>
      <face roll="2" skill="in-control"/>
      <face roll="3" skill="cut-throat"/>
      <face roll="4" skill="skilled-observer"/>
      <face roll="5" skill="skilled-shot"/>
      <face roll="6"/>
    </table>
    <table id="soft-skin" kinds="soft-skin">
      <face roll="1" skill="wheelman"/>
      <face roll="2" skill="resolve"/>
      <face roll="3" skill="forward-scout"/>
      <face roll="4" skill="behind-enemy-lines"/>
      <face roll="5" skill="shoot-n-scoot"/>
      <face roll="6" skill="recce"/>
    </table>
    <table id="armoured" kinds="armoured">
      <face roll="1" skill="armoured-cupola"/>
      <face roll="2" skill="resolve"/>
      <face roll="3" skill="maximum-impact"/>
      <face roll="4" skill="bulldozer"/>
      <face roll="5" skill="lucky"/>
      <face roll="6" skill="recovery-vehicle"/>
    </table>
    <table id="transport" kinds="transport">
      <face roll="1" skill="wheelman"/>
      <face roll="2" skill="resolve"/>
      <face roll="3" skill="forward-scout"/>
      <face roll="4" skill="getaway-driver"/>
      <face roll="5" skill="dedicated-gunner"/>
      <face roll="6" skill="first-aid">
        Whenever small arms cause casualties to one of your infantry squads within 6″ of it, roll
        one die: a 6 saves one man. A medic can still try too.
      </face>
    </table>
  </tables>
</rule-set>
