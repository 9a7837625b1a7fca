<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!--
  The add-ons' rules, units' special rules and Orbat's rulings. The window's reference, the battle
  sheets and the players' site all read them from here. Missions and skills are in the rule set.
  docs/data-formats.md describes every element.
-->
<reference>
  <topic id="campaign">
    <article name="Building a Force">
      <p name="Supply">
        A force’s units together may cost no more than its supply limit. Anything that would take it
        over is refused, and anything that does not raise its cost is allowed.
      </p>
      <p name="Nation">
        A force buys from its own nation’s army lists and from generic ones. Custom units suit any
        nation.
      </p>
      <p name="More men" needs="casualties requisitions">
        A unit can buy men at any time, at its present quality, for places that were never filled.
      </p>
      <p name="Changes" needs="requisitions=off">
        Units can be added, removed, rearmed and resized at any time, within the supply limit.
      </p>
      <p name="Quality" needs="experience=off">
        A unit can be bought at any quality that its list prices.
      </p>
      <p name="Disbanding" needs="casualties">
        A unit can be removed at any time, for good. That frees its points and puts it on the roll
        of honour.
      </p>
    </article>
    <article name="Fighting a Battle">
      <p name="Before" needs="missions">
        Agree the points and a scenario. Each player musters whole units from their force, and rolls
        two dice for their own mission.
      </p>
      <p name="Before" needs="missions=off">Agree the points and a scenario.</p>
      <p name="1. Result" needs="missions=off">Take the scenario’s result.</p>
      <p name="1. Result" needs="missions=draws">
        Take the scenario’s result. If it is a draw and just one side completed its mission, that side
        wins.
      </p>
      <p name="1. Result" needs="missions=on">
        Take the scenario’s result. If just one side completed its mission, its defeat becomes a
        draw, or a draw its victory.
      </p>
      <p name="2. Territory" needs="scoring=territory">
        Roll one die. The winner gains that many territories, and the loser half as many, rounded
        up.
      </p>
      <p name="3. Waiting vehicles" needs="casualties">Those that sat this battle out are available again.</p>
      <p name="4. XP" needs="experience">Each unit earns XP for its deeds, and for surviving.</p>
      <p name="5. Casualties" needs="casualties">
        Roll for each model that was removed. A death leaves a vacancy, and a unit with nobody left
        is wiped out. A knocked-out vehicle that fails its roll waits for a new crew, which may cost
        it a level of quality.
      </p>
      <p name="6. Crews" needs="casualties">Teams and guns replace their dead with men from a squad.</p>
      <p name="7. RP" needs="requisitions">Each force gains its requisition points. Any over the cap are lost.</p>
    </article>
    <article name="Requisitions" needs="requisitions">
      <p name="Increase Supply Limit">For {rp} RP, raise the force’s limit by {supply} points.</p>
      <p name="Fresh Recruits" needs="casualties">
        For {rp} RP, roll for each vacancy in one unit. If the men who arrive outnumber those who
        were there, roll again to see whether it loses a level of quality.
      </p>
      <p name="Rearm and Resupply">
        For {rp} RP, change one unit’s equipment, within the limits of its army list.
      </p>
      <p name="Repair and Recuperate" needs="casualties">For {rp} RP, remove one battle scar.</p>
    </article>
    <ruling name="How much XP does a new unit have?" needs="experience" setting="start-quality">
      None: the rules mention a table of starting XP, but do not give one. It starts at the lowest
      quality that its list prices.
    </ruling>
    <ruling name="What does a unit cost after losses or a promotion?" needs="experience casualties">
      What it would cost to field today: its present quality, its living men and the equipment that
      they can carry. Losses free supply only where the list prices single men. No cost goes below
      0, and skills cost no points.
    </ruling>
    <ruling name="Can I buy men to replace the dead?" needs="casualties requisitions" setting="replace-dead">
      No, or Fresh Recruits would never be worth its RP. A dead man leaves a vacancy. You can buy
      men for places that were never filled.
    </ruling>
    <ruling name="Can I correct a unit that I have just bought?" needs="requisitions">
      Yes, freely, until its first battle, since you could remove it and buy it again. After that
      its equipment changes only by Rearm and Resupply. Names and notes can always change.
    </ruling>
    <ruling name="Can an imported unit skip its starting quality?" needs="experience">
      Only on the organiser’s word, which the history records. A type that the force’s army list
      lacks is taken to exist at every quality.
    </ruling>
    <ruling name="Can I raise my supply limit before my first battle?" needs="requisitions" setting="early-supply">
      Yes. The rules hold a starting force to its first limit, but also let it buy supply at any
      time.
    </ruling>
    <ruling name="What if a muster is over the points, outside its selector, or has a short squad?">
      Orbat warns you and lets the game go on. Squads below their base size follow almost every
      battle.
    </ruling>
    <ruling name="Does a borrowed or free unit fill a platoon’s slot?">
      A borrowed one does. A free national unit stands outside the platoons. Each adds an order die.
    </ruling>
    <ruling name="If my mission turns my defeat into a draw, does my opponent still win?" needs="missions=on">
      No. A battle has one result, so it is a draw for both. If both sides complete their missions,
      neither counts.
    </ruling>
    <ruling name="Who gains territory in a draw?" needs="scoring=territory" setting="draw-territory">
      Both sides: half of one die, rounded up.
    </ruling>
    <ruling name="Which units earn XP for surviving?" needs="experience">
      Those that were not destroyed on the table. An officer, medic or observer was destroyed if the
      leader himself was removed. A destroyed unit that its survival rolls bring back keeps the XP
      for its deeds.
    </ruling>
    <ruling name="What if the officer dies and his men live?" needs="casualties" setting="leader-death">
      The unit is lost, although the rules wipe a unit out only when all its men die. When the
      leader was removed, the first survival die is his. The same goes for medics and observers.
    </ruling>
    <ruling name="Who replaces a dead crewman?" needs="casualties" setting="crew-refill">
      A man from the squad that the player names, while it has two or more. Otherwise, man by man,
      from whichever squad is largest, the oldest on a tie, whether or not it fought. The squad gets
      the vacancy and the crew keeps its quality. With no squad of two, the place stays empty.
    </ruling>
    <ruling name="Which crew is served first?" needs="casualties">
      The one that joined the force first. A crew with nobody left is wiped out instead.
    </ruling>
    <ruling name="When does a lost vehicle roll for its new crew?" needs="casualties experience">
      At once. It then misses its own force’s next battle, and keeps its XP, skills and supply.
    </ruling>
    <ruling name="What if a unit must lose a level and has no lower one?" needs="casualties experience">
      Nothing happens. A unit drops to the next quality that its list prices, and always keeps its
      XP and skills.
    </ruling>
    <ruling name="Is XP spent, or is it a threshold?" needs="experience">
      Spent. Orbat also keeps each unit’s lifetime total.
    </ruling>
    <ruling name="What if the list has no price for the next quality or rank?" needs="experience">
      You give one, and the unit keeps it. Under the standard rules Orbat proposes a step of 3
      points a man for squads, 30% of the regular price for others on foot, and 20% for guns and
      vehicles.
    </ruling>
    <ruling name="Can officers, medics and observers buy quality?" needs="experience">
      Yes, or they would never improve.
    </ruling>
    <ruling name="Can a First Lieutenant become a Captain?" needs="experience">
      Yes, for the same XP as any other rank.
    </ruling>
    <ruling name="Must a promotion fit the supply limit?" needs="experience" setting="promotion-over-supply">
      Yes. The unit is repriced at its new quality or rank.
    </ruling>
    <ruling name="Are skills rolled or chosen?" needs="experience" setting="skills">
      Rolled on the unit’s table, until the die gives one that it may take. If none is left, nothing
      is spent.
    </ruling>
    <ruling name="Can a unit gain a skill that is one of its special rules?" needs="experience">
      No. Stubborn paratroops roll again on Stubborn.
    </ruling>
    <ruling name="Who can take the HQ skills?" needs="experience">
      Skilled Observer is for observers. Strong Leader, In Control and Skilled Shot work through a
      morale bonus, so they are for officers. Any of them can take Cut Throat, which is a medic’s
      only skill.
    </ruling>
    <ruling name="Which dead does Fresh Recruits roll for?" needs="casualties requisitions">
      Those not yet replaced. A place that stays empty can be tried again with another RP.
    </ruling>
    <ruling name="When do recruits put a unit’s quality at risk?" needs="casualties requisitions">
      When the men who arrive outnumber those who were there. Failed rolls do not count.
    </ruling>
    <ruling name="What if there is no supply for the recruits?" needs="casualties requisitions">
      The force needs room for every vacancy before any die is rolled.
    </ruling>
    <ruling name="Where do battle scars come from?" needs="casualties">
      The rules remove scars but never give them, so the organiser gives them, in any words. Repair
      and Recuperate removes one, at any time.
    </ruling>
    <ruling name="What is a force’s strength?" needs="casualties experience">
      Its units’ skills less their scars. It has no effect.
    </ruling>
    <ruling name="How are ties in the standings broken?" setting="tie-break">
      The highest score comes first. Ties go to more wins, then to fewer battles. Forces that are
      still level share a place.
    </ruling>
    <ruling name="How is an alliance scored?">
      By its games against others, as if every alliance had played equally often. A team game counts
      once. Byes and games between allies do not count.
    </ruling>
    <ruling name="Who plays whom?" setting="pairing">
      Pairings avoid rematches first, and then match forces that are near in the standings, across
      alliances where there are any. The organiser can change any pair.
    </ruling>
    <ruling name="What does a bye give?" needs="requisitions scoring=territory">
      RP, and about the territory that a loser gains. It counts as no battle, and nobody has a
      second before everybody has had one.
    </ruling>
    <ruling name="What if my opponent does not turn up?" needs="requisitions experience casualties scoring=territory">
      You gain RP, and about the territory that a winner gains. There is no XP, and there are no
      casualties.
    </ruling>
    <ruling name="What if I am away for a round?" needs="missions">
      Your force sits out, unpaired and unrewarded. A planned battle can be postponed, and keeps its
      missions.
    </ruling>
    <ruling name="Can I join late, or drop out?">
      Yes. A late joiner starts as the others did, and may be given supply for each missed round. A
      force that retires keeps its results, and can return.
    </ruling>
    <ruling name="Do extra games count?" setting="scored-games-per-week">Yes, all of them.</ruling>
    <ruling name="How do team games and guests work?" needs="missions scoring=territory">
      A battle has one result and one territory die. Each ally gets the whole award, and a side
      completed its mission if any of its forces did. A guest is only a name, and gains nothing.
    </ruling>
  </topic>

  <topic id="special-rules">
    <special name="Air Observer">
      <p>
        Once a game, on a Fire order, he calls an air strike on an enemy unit in sight. Roll in
        later turns to see whether it arrives.
      </p>
    </special>
    <special name="Artillery Observer">
      <p>
        Once a game, on a Fire order, he calls a barrage or smoke on a point in sight. Roll in later
        turns to see whether it arrives.
      </p>
    </special>
    <special name="Assault Weapon">
      <p>
        It takes no penalty for shooting on the move, and its bearer fights at close quarters as a
        tough fighter.
      </p>
    </special>
    <special name="Cavalry">
      <p>
        Mounted troops move faster than men on foot, and strike more often at close quarters. Once
        they dismount they are infantry for the rest of the game.
      </p>
    </special>
    <special name="Fixed">
      <p>
        The weapon cannot move and shoot. An Advance order only turns it on the spot, after which it
        fires as if on the move.
      </p>
    </special>
    <special name="Flak">
      <p>The weapon shoots at attacking aircraft, and needs no order to do so.</p>
    </special>
    <special name="Gun Shield">
      <p>
        Small arms and other direct fire from the gun’s front find its crew harder to damage. It is
        no help against HE, or in an assault.
      </p>
    </special>
    <special name="Howitzer">
      <p>The gun fires either directly or indirectly, with a range for each.</p>
    </special>
    <special name="Indirect Fire">
      <p>
        The shell is lobbed, and ignores the usual modifiers. It hits on a 6, and on one less for
        each further shot while neither firer nor target moves.
      </p>
    </special>
    <special name="Medic">
      <p>
        When infantry or artillery within 6″ lose a man to small arms, roll a die: a 6 saves him.
      </p>
    </special>
    <special name="Open-topped">
      <p>
        Any hit pins the vehicle, even from small arms. It is more vulnerable to indirect fire and
        to assaults.
      </p>
    </special>
    <special name="Recce">
      <p>
        When it is shot at or assaulted, the vehicle may react with an escape move, and then goes
        Down.
      </p>
    </special>
    <special name="Shaped Charge">
      <p>The weapon loses no penetration at long range.</p>
    </special>
    <special name="Slow">
      <p>
        The vehicle gives up 3″ of its Advance and 6″ of its Run: on tracks, it advances 6″ and runs
        12″.
      </p>
    </special>
    <special name="Sniper">
      <p>His aimed shot ignores most penalties to hit, and he chooses which man it removes.</p>
    </special>
    <special name="Stubborn">
      <p>Pins do not count against its morale checks. They still count against order tests.</p>
    </special>
    <special name="Team Weapon">
      <p>It needs a loader, who does not shoot his own weapon. A lone gunner is at −1 to hit.</p>
    </special>
    <special name="Tough Fighters">
      <p>
        Each casualty that they cause in an assault on infantry or artillery gives one more damage
        roll straight away.
      </p>
    </special>
    <special name="Tow">
      <p>The vehicle can pull a gun of the listed size, and carry its crew.</p>
    </special>
    <special name="Transport">
      <p>
        The vehicle carries up to the listed number of men. They board and dismount on an Advance or
        Run order.
      </p>
    </special>
    <special name="Tracked, Half-tracked and Wheeled">
      <p>
        Tracks advance 9″ with one pivot, half-tracks 9″ with two, and wheels 12″ with two. A Run
        goes twice as far with one pivot fewer.
      </p>
    </special>
  </topic>

  <topic id="airborne">
    <article name="Combat Jump">
      <when arrives="parachute"/>
      <p name="Reserve">
        The unit starts in reserve, whatever the scenario says, and jumps when it becomes available.
      </p>
      <p name="1. Aim">
        Set its order die on the aim point, with the arrow along the line of flight. The opponent
        may twist it up to 45° either way.
      </p>
      <p name="2. Drift">
        Roll two dice, and move the order die that many inches the way that it points.
      </p>
      <p name="3. Stick">
        The first man touches the back of the die, and the rest follow in a straight line, 1″ apart.
        Men in impassable ground are casualties.
      </p>
      <p name="4. Regroup">
        The unit takes a pin, and its activation ends. Turn its die to Rally, but remove no pins. It
        acts normally from next turn.
      </p>
      <p name="5. Under fire">
        Enemies in Ambush may shoot at it. So may any other unit’s flak weapons of up to +2
        penetration, once a turn, without using an order.
      </p>
      <p name="Ruling">
        If the die leaves the table, the unit goes back into reserve. Deep water kills, as
        impassable ground does. Men off the table or on other models go to the nearest legal spot
        more than 1″ from the enemy.
      </p>
    </article>
    <article name="Glider Landing">
      <when arrives="glider"/>
      <p name="Reserve">
        The glider starts in reserve, whatever the scenario says, and lands when its load becomes
        available.
      </p>
      <p name="1. Aim">
        Set an arrow on the touchdown point, along the line of flight. The opponent may twist it up
        to 45° either way.
      </p>
      <p name="2. Run">
        Roll two dice for the inches that it slides. Having seen them, the owner may open the
        braking chute, which takes off one more die.
      </p>
      <p name="3. Place">
        Its nose is where it stopped, and its body, 12″ by 3″, lies behind. It is a soft-skinned
        transport that cannot move. Everyone aboard takes an order die from the bag, and is Down for
        this turn.
      </p>
      <p name="Ruling">
        The chute never takes the run below 0″. The glider stops at the first solid object. If it
        leaves the table, it goes back into reserve.
      </p>
    </article>
    <article name="Glider Impact">
      <when arrives="glider"/>
      <p>
        From the turn after landing, a unit that is still aboard rolls one die whenever it is given
        its order die. Add 1 if the chute was opened, and 1 if the glider struck anything solid.
      </p>
      <p name="Ruling">
        A unit rolls only once a turn. If stunned, it goes Down, with no pin. A jeep or tank loses
        no man.
      </p>
      <chart>
        <row><c>Total</c><c>Result</c></row>
        <row><c>4 or less</c><c>Out. The unit dismounts as from any transport.</c></row>
        <row><c>5 or 6</c><c>Stunned. It stays aboard.</c></row>
        <row><c>7 or more</c><c>Stunned, and its owner removes one man.</c></row>
      </chart>
    </article>
    <article name="Who May Drop">
      <p>
        These squads may drop from an ordinary platoon. In an armoured platoon, those that drop take
        no transport. Every unit of an airborne or glider platoon must drop.
      </p>
      <chart>
        <row><c>Nation</c><c>By parachute</c><c>By glider</c></row>
        <row>
          <c>Germany</c><c>Fallschirmjäger, early or late war</c>
          <c>Heer Pioneers, Sturmpioniere, late-war Fallschirmjäger or Waffen-SS</c>
        </row>
        <row><c>United States</c><c>Paratroopers</c><c>Paratroopers, glider squads</c></row>
        <row>
          <c>Great Britain</c><c>Paratroop sections, Polish ones too</c>
          <c>Paratroop sections; regular or veteran sections of the mid or late war</c>
        </row>
        <row>
          <c>Soviet Union</c><c>Airborne squads</c><c>Veteran or airborne squads (what-if)</c>
        </row>
        <row><c>Italy</c><c>Paracadutisti (what-if)</c><c>None</c></row>
        <row><c>Japan</c><c>Teishin Shudan</c><c>None</c></row>
        <row><c>France</c><c>Groupe Franc, SES or GIA (what-if)</c><c>None</c></row>
      </chart>
    </article>
    <variant name="Dropping the Die">
      <when arrives="parachute"/>
      <p>
        If both players like, skip the aim and the drift: let the order die fall from about two feet
        above the table, and lay the stick out behind it. If it bounces off, the unit goes back into
        reserve and rolls again next turn, or is destroyed if you agreed that before the game.
      </p>
    </variant>
    <variant name="The Paper Glider">
      <when arrives="glider"/>
      <p>
        If both players like, skip the aim and the run: fold a plane from a sheet of A4, walk two
        paces from the table, turn and throw it. The glider goes where it lands. If it misses the
        table, the glider goes back into reserve and rolls again next turn, or is destroyed with its
        load if you agreed that before the game.
      </p>
    </variant>
    <ruling name="What if the chute die is more than the glider’s run?">
      The glider stops on its touchdown point. The chute still adds 1 to impact rolls.
    </ruling>
    <ruling name="How often does a unit roll for impact?">
      Once a turn, when it is given its order die. Rolling at the start of the turn as well would
      double the risk.
    </ruling>
    <ruling name="What does a stunned unit do?">
      It spends its order die and goes Down, with no pin.
    </ruling>
    <ruling name="What if a glider would strike several objects?">
      It stops at the first, and adds 1 only once, so impact rolls are at +2 at worst. Some clubs
      may prefer +1 for each.
    </ruling>
    <ruling name="What if a drop ends off the table?">
      The unit goes back into reserve. Players may agree beforehand that it is destroyed instead.
    </ruling>
    <ruling name="What if part of a stick is off the table, or on other models?">
      Those men go to the nearest legal spot more than 1″ from the enemy. Only impassable ground
      kills.
    </ruling>
    <ruling name="What if a drop comes down in water?">
      Deep water kills paratroopers, and the shallows follow the Amphibious rules. The load of a
      glider in deep water makes a forced dismount.
    </ruling>
    <ruling name="What does a glider cost, and what does it hold?" setting="glider-seats">
      It is free, has no order die and gives no XP to whoever destroys it. It holds one squad and
      one small team, or one gun or vehicle.
    </ruling>
    <ruling name="What does an impact of 7 or more do to a vehicle or gun?">
      A jeep or Tetrarch is only stunned. A gun also loses one crewman.
    </ruling>
    <ruling name="Is flak’s free shot once for each gun, or for each target?">
      Each flak unit has one free shot a turn, and keeps its order.
    </ruling>
    <ruling name="When do airborne reserves arrive?">
      As any reserves do. There is no extra roll.
    </ruling>
    <ruling name="Which squads fill a glider platoon’s optional slots?">
      Those that may land by glider. The selector’s word “airborne” is a slip of copying.
    </ruling>
    <ruling name="Must a drop platoon be veteran?">
      In a campaign, where new units start low, Orbat only warns: of an inexperienced unit, and of a
      regular one whose list prices it as a veteran.
    </ruling>
    <ruling name="Does a squad’s quality decide whether it may land by glider?">
      For ordinary squads, yes, and it is today’s quality that counts: regular or veteran for the
      British, and veteran for the Soviets.
    </ruling>
    <ruling name="What becomes of men who are lost in landing?">
      They are removed models like any others, and get their survival rolls. The enemy earns no XP
      for them.
    </ruling>
    <ruling name="May what-if troops drop?">
      Yes: “what-if” is a label, not a ban. It covers both of the Soviet glider squads.
    </ruling>
  </topic>

  <topic id="amphibious">
    <article name="Deep Water and Shallows">
      <when/>
      <p>
        Before the game, mark out deep water and shallows, usually from the attacker’s table edge.
      </p>
      <p name="Ruling">The shallows are not rough ground to waterborne craft.</p>
      <chart>
        <row><c>Unit</c><c>Deep water</c><c>Shallows</c><c>Land</c></row>
        <row><c>Infantry</c><c>Cannot enter</c><c>Wades, as rough ground</c><c>As usual</c></row>
        <row><c>Artillery</c><c>Cannot enter</c><c>Cannot enter</c><c>As usual</c></row>
        <row><c>Ordinary vehicle</c><c>Cannot enter</c><c>Cannot enter</c><c>As usual</c></row>
        <row>
          <c>Amphibious unit</c><c>Moves; −1 to hit</c><c>As rough ground</c><c>As usual</c>
        </row>
        <row>
          <c>Waterborne craft</c><c>Moves; −1 to hit</c><c>Moves freely</c>
          <c>Up to half its length</c>
        </row>
      </chart>
    </article>
    <article name="Wading">
      <when roles="infantry"/>
      <p name="Orders">
        Infantry in the water take an order test for every order, even with no pins.
      </p>
      <p name="Fighting">They cannot shoot, and have hard cover against small arms.</p>
      <p name="Coming ashore">They take a pin as they leave the water.</p>
      <p name="Ruling">
        A unit is in the water while most of its men are. There it cannot assault or go on Ambush,
        must test for Down and Rally too, and has no cover against HE. Stepping from a ramp straight
        onto land costs no pin.
      </p>
    </article>
    <article name="Afloat">
      <when/>
      <p name="Swell">
        Shooting from deep water is at −1 to hit, unless you agreed that it is calm.
      </p>
      <p name="Drift">
        An immobilised vehicle in deep water drifts one die of inches straight ahead whenever it is
        given an order.
      </p>
      <p name="Ruling">
        Any order die sets it drifting. It stops at the shallows, an obstruction or the table’s
        edge.
      </p>
    </article>
    <article name="Forced Dismount">
      <when/>
      <p>
        Passengers who are forced out into water are destroyed, unless their dismount move takes
        them to safety.
      </p>
      <p name="Ruling">
        An ordinary vehicle fares as artillery does, and neither is saved by getting from deep water
        to the shallows.
      </p>
      <chart>
        <row><c>Passenger</c><c>From deep water</c><c>From the shallows</c></row>
        <row><c>Infantry</c><c>Must reach the shallows</c><c>Safe, and wading</c></row>
        <row><c>Artillery or ordinary vehicle</c><c>Must reach land</c><c>Must reach land</c></row>
        <row><c>Amphibious or waterborne</c><c>Safe</c><c>Safe</c></row>
      </chart>
    </article>
    <article name="Landing Craft">
      <when roles="personnel-craft mechanised-craft" words="waterborne, landing craft"/>
      <p>
        A landing craft is a transport, Waterborne and Slow. Its passengers start the game aboard,
        and can board later only while it is partly ashore. It has two MMGs, one covering front and
        left, the other front and right. A mechanised craft is open-topped, and can change both for
        HMGs for 20 points.
      </p>
      <p name="Ruling">A gun may take the place of a jeep or soft-skin.</p>
      <chart>
        <row>
          <c>Craft</c><c>Points, by quality</c><c>Damage</c><c>One of these loads</c>
        </row>
        <row>
          <c>Personnel</c><c>40, 50, 60</c><c>6+</c><c>36 men; or 16 men and a jeep or gun</c>
        </row>
        <row>
          <c>Mechanised</c><c>100, 125, 150</c><c>7+</c>
          <c>100 men; or two soft-skins or guns; or one armoured vehicle of up to 9+</c>
        </row>
      </chart>
    </article>
    <special name="Waterborne">
      <when roles="personnel-craft mechanised-craft" words="waterborne, landing craft"/>
      <p>
        It moves only on water, and may end a move with up to half its length ashore. It moves and
        turns as a tracked vehicle; if Slow, it advances 6″ and runs 12″.
      </p>
      <p name="Ruling">No water is rough ground to it.</p>
    </special>
    <special name="Amphibious">
      <when words="amphibious"/>
      <p>
        It moves on land, through the shallows and across deep water, and is safe if it is forced to
        dismount there.
      </p>
    </special>
    <ruling name="May infantry shoot from the water if they stand still?">
      No. They cannot shoot, assault or go on Ambush there at all. Down and Rally need the order
      test too.
    </ruling>
    <ruling name="How far can an order test’s morale move?">
      It stays from 2 to 10, whatever the pins and the officer’s bonus.
    </ruling>
    <ruling name="What if a unit straddles the waterline?">
      It is in the water while most of its models are. It takes the pin when that ends.
    </ruling>
    <ruling name="Do troops take a pin if the ramp comes down on land?">
      No, since they have not waded.
    </ruling>
    <ruling name="Is the pin for leaving the water taken only once?">No, each time.</ruling>
    <ruling name="Does a craft drift on a failed order, or on Down?">
      Yes, any order die sets it drifting. It grounds at the shallows, and stops at an obstruction
      or the table’s edge.
    </ruling>
    <ruling name="Which tanks fit in a mechanised craft?">
      Those with a damage value of 9+ or lower. A 10+ tank is too heavy.
    </ruling>
    <ruling name="Can a craft mix its loads, or carry a gun?">
      It takes just one of its listed loads. A gun takes the place of a jeep or soft-skin.
    </ruling>
    <ruling name="Is the personnel craft open-topped?">
      It is not listed so. As a 6+ soft-skin it has no need of the rule.
    </ruling>
    <ruling name="What if an ordinary vehicle is forced out in the shallows?">
      Like artillery, it is destroyed unless it reaches land.
    </ruling>
    <ruling name="Is a gun safe if it gets from deep water to the shallows?">
      No. It cannot enter the shallows, so it must reach land.
    </ruling>
    <ruling name="Are the shallows rough ground for boats?">
      Not for waterborne craft. A Slow one advances 6″ and runs 12″.
    </ruling>
    <ruling name="Does water give cover against HE?">No, only against small arms.</ruling>
    <ruling name="How does a force get a landing craft?">
      Any nation may buy one as a transport, or borrow one for a single battle. A borrowed craft
      counts towards that battle’s points, uses no supply and earns no XP. A craft stands outside
      the platoons, and adds an order die.
    </ruling>
    <ruling name="What becomes of a unit that drowns?">
      Its men get their usual survival rolls. The kill goes to whoever sank the craft.
    </ruling>
  </topic>

  <topic id="stray-shells">
    <article name="Ranging In and Missing">
      <when words="indirect, mortar, howitzer, minenwerfer, granatwerfer"/>
      <p name="To hit">
        Indirect fire needs a 6, and one less for each earlier shot in a row at the same target,
        down to 2+. After a hit it needs 2+. It needs a 6 again if firer or target moves, or the
        target changes.
      </p>
      <p name="Miss">
        Roll one die, and add the number that you missed by. The shell lands that many inches from
        the target, the way that a thrown order die points.
      </p>
      <p name="Awful miss">
        If you rolled a 1 and needed 4, 5 or 6, roll two dice for the distance. A double 6 is a
        FUBAR, and the shell does not scatter.
      </p>
      <p name="FUBAR" setting="fubar" value="self-hit">
        The firer is hit by its own shell, and rolls for damage as usual.
      </p>
      <p name="FUBAR, by house rule" setting="fubar" value="removed">
        The shell bursts in the barrel. Remove the firer and its order die.
      </p>
      <p name="Ruling">
        Measure from the target’s centre, fixed before you roll. An awful miss still adds the number
        that you missed by. Centre the template where the shell lands: it hits friend and foe alike,
        but ranges nobody in. A shell off the table is lost. Smoke, barrages, air strikes and
        multiple launchers keep their own rules.
      </p>
      <p name="Ruling on XP">
        A stray that destroys an enemy unit is a kill by shooting. Friendly fire earns nobody XP.
      </p>
      <chart>
        <row>
          <c>Needed</c><c>Roll of 1</c><c>Roll of 2</c><c>Roll of 3</c><c>Roll of 4</c>
          <c>Roll of 5</c>
        </row>
        <row><c>6</c><c>5 + 2D6″</c><c>4 + D6″</c><c>3 + D6″</c><c>2 + D6″</c><c>1 + D6″</c></row>
        <row><c>5+</c><c>4 + 2D6″</c><c>3 + D6″</c><c>2 + D6″</c><c>1 + D6″</c><c>Hit</c></row>
        <row><c>4+</c><c>3 + 2D6″</c><c>2 + D6″</c><c>1 + D6″</c><c>Hit</c><c>Hit</c></row>
        <row><c>3+</c><c>2 + D6″</c><c>1 + D6″</c><c>Hit</c><c>Hit</c><c>Hit</c></row>
        <row><c>2+</c><c>1 + D6″</c><c>Hit</c><c>Hit</c><c>Hit</c><c>Hit</c></row>
      </chart>
    </article>
    <ruling name="Is a 1 an awful miss when 3+ was needed?">
      No, only when 4, 5 or 6 was needed.
    </ruling>
    <ruling name="Does an awful miss still add the number missed by?">
      Yes. Only the number of dice changes.
    </ruling>
    <ruling name="Which of the two FUBARs applies?" setting="fubar">
      The firer is hit by its own shell, unless the campaign chooses to remove it instead.
    </ruling>
    <ruling name="What does a stray shell do?">
      It is an ordinary HE hit on friend or foe under the template, centred where it lands. A
      template’s size is its diameter.
    </ruling>
    <ruling name="Where is a miss measured from?">
      The centre of the target unit, fixed before the roll.
    </ruling>
    <ruling name="What if a stray lands on its own target?">
      It does its damage, but the firer is not ranged in.
    </ruling>
    <ruling name="Which way does a stray go?">
      Any way that the order die points. Orbat gives the bearing and the nearest compass point.
    </ruling>
    <ruling name="What if a stray leaves the table, or falls inside minimum range?">
      Off the table it is lost. Range limits do not apply to strays.
    </ruling>
    <ruling name="When does ranging in start again?">
      When firer or target moves, or the target changes; an awful miss does not reset it. The score
      never drops below 2+, which is also what a firer needs after a hit.
    </ruling>
    <ruling name="Do smoke, barrages and rockets stray?">
      No. Smoke, barrages, air strikes and multiple launchers keep their own rules.
    </ruling>
    <ruling name="Who earns XP for a stray?">
      The firer, if it destroys an enemy unit: that is a kill by shooting. Friendly fire and a FUBAR
      earn nobody XP, and their victims get survival rolls.
    </ruling>
  </topic>

  <topic id="great-war">
    <article name="Air Strikes">
      <when roles="air-observer"/>
      <p>
        There are no air observers before 1917. Roll as usual for the aircraft’s arrival and for
        friendly fire. Then place a large blast template, and roll one die for each unit under it: 4
        or 5 gives one pin, and 6 gives two.
      </p>
      <p name="Ruling">The ban lasts until June 1917.</p>
    </article>
    <article name="Early Armour">
      <when roles="fighting-vehicle" words="tank, armoured car, armored car"/>
      <p>
        Against armoured vehicles an MMG counts as a heavy weapon, so it can pin them. It gains no
        penetration.
      </p>
    </article>
    <article name="Wire Under a Barrage">
      <when/>
      <p>
        In a preliminary barrage, roll for each section of barbed wire as if it were a unit. Any
        result that would suppress a unit, or worse, removes the section.
      </p>
    </article>
    <special name="Scouts">
      <when words="scouts, scout section"/>
      <p>
        When they are shot at, they may react by rolling one die. On 4+ they disengage: they may
        take a whole move that brings them no nearer to any enemy in sight, and then go Down.
      </p>
    </special>
    <special name="Infiltration Tactics">
      <when words="infiltration"/>
      <p>The unit may take a Run order through rough ground, where it moves 9″ instead of 6″.</p>
    </special>
    <special name="Pioneers">
      <when words="pioneers"/>
      <p>
        With three or more men touching a section of wire, a successful Run order removes it. The
        unit does not move that turn.
      </p>
    </special>
    <special name="Initiative Training">
      <when words="initiative training"/>
      <p>
        When its NCO is killed, roll one die. On 4+ another man takes over: remove that man instead.
      </p>
      <p name="Ruling">The add-on does not define this, so it is the rulebook’s.</p>
    </special>
    <special name="Flamethrower">
      <when words="flamethrower"/>
      <p>
        Roll once to hit, ignoring cover and Down. A hit becomes D6 hits at +3 penetration, which no
        gun shield stops. The target takes D3 + 1 pins, and is destroyed unless it passes a morale
        check. Then roll one die: on a 1 the fuel is spent.
      </p>
      <p name="Ruling">
        The add-on names this rule and gives only its figures. The rest is a reminder of the second
        edition, and your rulebook has the last word.
      </p>
    </special>
    <special name="Jam">
      <when words="jam, jams, chauchat, etienne"/>
      <p>If two or more of this weapon’s dice show 1, it cannot fire next turn.</p>
      <p name="Ruling">Only its own dice to hit count.</p>
    </special>
    <special name="No HE">
      <when words="no he"/>
      <p>The weapon is at a further −1 to hit infantry and artillery.</p>
      <p name="Ruling">This outranks the summary sheet, which bans such shots.</p>
    </special>
    <special name="Rapid Fire">
      <when words="rapid fire"/>
      <p>The gun has two shots when it fires directly.</p>
    </special>
    <special name="Unreliable">
      <when words="unreliable"/>
      <p>
        Roll one die whenever the vehicle tries to move through difficult ground. On a 1 it bogs
        down, and moves no further that turn. If it bogs on two turns running, it has broken down
        and is immobilised for the rest of the game.
      </p>
    </special>
    <special name="Unstable">
      <when words="unstable"/>
      <p>
        The vehicle may fire only machine guns and Lewis guns, with one shot each if it has moved.
        Pivoting on the spot is not moving.
      </p>
      <p name="Ruling">The ban on its other weapons holds only when it has moved.</p>
    </special>
    <special name="Transporter">
      <when words="transporter"/>
      <p>
        The vehicle carries one unit of up to ten men. Loading or unloading takes a Run order, on
        which the vehicle neither moves nor fires. Every man must board from, or be set down within,
        6″ of a door.
      </p>
    </special>
    <special name="Whippet’s Guns">
      <when words="whippet"/>
      <p>Each of its four LMGs covers its own arc. If it moves, only one may fire.</p>
    </special>
    <special name="Captured Weapons">
      <p>A German force may change up to half of its MG08/15s for Lewis guns at no cost.</p>
      <p name="Ruling">Round down.</p>
    </special>
    <article name="Weapons">
      <when/>
      <p name="Ruling">
        HE that the add-on gives as dice is a template here. The M1916 has the trench gun’s figures,
        the anti-tank rifle is fixed, and the MG08/15’s −2 replaces the usual −1.
      </p>
      <chart>
        <row><c>Weapon</c><c>Range</c><c>Shots</c><c>Pen</c><c>Rules</c></row>
        <row words="rifle, rifles"><c>Rifle</c><c>24″</c><c>1</c><c>–</c><c/></row>
        <row words="carbine, carbines"><c>Carbine</c><c>18″</c><c>1</c><c>–</c><c/></row>
        <row words="pistol"><c>Pistol</c><c>6″</c><c>1</c><c>–</c><c>Assault</c></row>
        <row words="smg, bergmann, submachine gun">
          <c>SMG</c><c>12″</c><c>2</c><c>–</c><c>Assault</c>
        </row>
        <row words="shotgun, shotguns"><c>Shotgun</c><c>6″</c><c>3</c><c>–</c><c>Assault</c></row>
        <row words="lewis"><c>Lewis gun</c><c>36″</c><c>4</c><c>–</c><c>Team</c></row>
        <row words="mg08/15">
          <c>MG08/15</c><c>36″</c><c>4</c><c>–</c><c>Team; −2 to hit in all when advancing</c>
        </row>
        <row words="chauchat">
          <c>Chauchat</c><c>36″</c><c>4</c><c>–</c><c>Team, jam; no penalty for advancing</c>
        </row>
        <row words="mmg, machine gun, pins armour">
          <c>MMG</c><c>36″</c><c>5</c><c>–</c><c>Team, fixed</c>
        </row>
        <row words="hmg"><c>HMG</c><c>36″</c><c>3</c><c>+1</c><c>Team, fixed</c></row>
        <row words="rifle grenade">
          <c>Rifle grenade</c><c>18″</c><c>1</c><c>+1</c><c>Indirect, HE 1″; may fire as a rifle</c>
        </row>
        <row words="anti-tank rifle, at rifle">
          <c>Anti-tank rifle</c><c>36″</c><c>1</c><c>+2</c><c>Team, fixed</c>
        </row>
        <row words="37mm, 37 mm">
          <c>37mm trench gun or M1916</c><c>48″</c><c>1</c><c>+3</c><c>Team, fixed, HE 1″</c>
        </row>
        <row words="3.7cm, 3.7 cm">
          <c>3.7cm anti-tank gun</c><c>48″</c><c>1</c><c>+4</c><c>Team, fixed, no HE</c>
        </row>
        <row words="tank gun"><c>Medium tank gun</c><c>60″</c><c>1</c><c>+5</c><c>HE 1″</c></row>
        <row words="flamethrower">
          <c>Flamethrower</c><c>6″</c><c>D6</c><c>+3</c><c>Team, flamethrower</c>
        </row>
        <row words="light mortar">
          <c>Light mortar</c><c>12–24″</c><c>1</c><c>HE</c><c>Team, indirect, HE 1″</c>
        </row>
        <row words="granatwerfer">
          <c>Granatwerfer</c><c>12–24″</c><c>1</c><c>HE</c><c>Team, fixed, indirect, HE 1″</c>
        </row>
        <row words="medium mortar, stokes, minenwerfer">
          <c>Medium mortar</c><c>18–60″</c><c>1</c><c>HE</c><c>Team, fixed, indirect, HE 2″</c>
        </row>
        <row words="heavy mortar">
          <c>Heavy mortar</c><c>18–72″</c><c>1</c><c>HE</c><c>Team, fixed, indirect, HE 3″</c>
        </row>
        <row words="light howitzer, field gun, 75mm, 77mm, 18-pounder">
          <c>Light howitzer</c><c>48″, or 24–60″ indirect</c><c>1</c><c>HE</c>
          <c>Team, fixed, howitzer, HE 2″</c>
        </row>
        <row words="heavy howitzer">
          <c>Heavy howitzer</c><c>72″, or 36–84″ indirect</c><c>1</c><c>HE</c>
          <c>Team, fixed, howitzer, HE 4″</c>
        </row>
      </chart>
    </article>
    <article name="Orders">
      <when/>
      <p>
        Draw an order die. Its owner picks a unit and an order, tests if need be, and acts. The turn
        ends when every unit has had one.
      </p>
      <chart>
        <row><c>Order</c><c>The unit</c></row>
        <row><c>Fire</c><c>Shoots at full effect, without moving</c></row>
        <row><c>Advance</c><c>Moves, and then shoots</c></row>
        <row><c>Run</c><c>Moves at double speed or assaults, and does not shoot</c></row>
        <row><c>Ambush</c><c>Waits to shoot at an enemy that moves</c></row>
        <row><c>Rally</c><c>Sheds D6 pins, and neither moves nor shoots</c></row>
        <row>
          <c>Down</c>
          <c>Is at −2 to be hit, and neither moves nor shoots; sheds D3 pins if it stays Down</c>
        </row>
      </chart>
    </article>
    <article name="Morale and Command">
      <when/>
      <p name="Morale">Inexperienced 8, regular 9, veteran 10.</p>
      <p name="Officers">
        A Second Lieutenant gives +1 morale and orders one more unit within 6″; a First Lieutenant
        +2 and two within 6″; a Captain +3 and three within 12″; a Major +4 and four within 12″.
      </p>
      <p name="FUBAR order test">
        Roll one die. On 1 or 2 the unit shoots a friend that the opponent picks, which must have an
        enemy within 12″. On 3 to 6 it runs a whole move away from the nearest enemy in sight. With
        no such friend or enemy, it goes Down.
      </p>
      <p name="Inferred">
        The three morale values and the Second Lieutenant’s +1 are lost from the add-on, and are the
        rulebook’s.
      </p>
    </article>
    <article name="Movement">
      <when/>
      <p>
        A pivot is up to 90°. A vehicle reverses straight back at half speed, or a recce vehicle at
        full speed.
      </p>
      <chart>
        <row><c>Unit</c><c>Advance</c><c>Run</c><c>Pivots on Advance</c><c>Pivots on Run</c></row>
        <row><c>Infantry</c><c>6″</c><c>12″</c><c>–</c><c>–</c></row>
        <row><c>Tracked</c><c>9″</c><c>18″</c><c>1</c><c>0</c></row>
        <row><c>Slow tracked</c><c>6″</c><c>12″</c><c>1</c><c>0</c></row>
        <row><c>Half-tracked</c><c>9″</c><c>18″</c><c>2</c><c>1</c></row>
        <row><c>Wheeled</c><c>12″</c><c>24″</c><c>2</c><c>1</c></row>
      </chart>
    </article>
    <article name="Terrain">
      <when/>
      <p>
        A gun may be set up in rough ground or a building, but cannot then move. Double speed needs
        the whole move on the road.
      </p>
      <chart>
        <row><c>Terrain</c><c>Infantry</c><c>Artillery</c><c>Wheeled</c><c>Tracked</c></row>
        <row><c>Open ground</c><c>Yes</c><c>Yes</c><c>Yes</c><c>Yes</c></row>
        <row><c>Rough ground</c><c>No Run</c><c>Set up only</c><c>No</c><c>No Run</c></row>
        <row>
          <c>Obstacle</c><c>No Run</c><c>No</c><c>No</c><c>Yes, but not tank traps or bocage</c>
        </row>
        <row>
          <c>Building</c><c>Yes</c><c>Set up only</c><c>No</c>
          <c>Only heavy tanks, by their own rule</c>
        </row>
        <row><c>Road</c><c>Yes</c><c>Yes</c><c>Double speed</c><c>Double speed</c></row>
      </chart>
    </article>
    <article name="Shooting">
      <when/>
      <p name="Sequence">
        Declare the target, let it react, measure, roll to hit and to damage, remove casualties, and
        check its morale.
      </p>
      <p name="To hit">
        +1 at point-blank range. −1 for each pin on the firer, and for long range, an inexperienced
        firer, moving, a small target or soft cover. −2 for hard cover, and for infantry or
        artillery that is Down.
      </p>
      <p name="To damage">
        Men on foot: inexperienced 3+, regular 4+, veteran 5+. Soft-skins 6+, armoured cars and
        carriers 7+, light tanks 8+, medium 9+, heavy 10+, super-heavy 11+.
      </p>
      <p name="Big shells">
        HE of 2D6, the 3″ template, gives D3 pins and +3 penetration. HE of 3D6, the 4″ template,
        gives D6 pins and +4.
      </p>
      <p name="Inferred">The −1 for moving is lost from the add-on, and is the rulebook’s.</p>
    </article>
    <article name="Close Quarters">
      <when/>
      <p>
        Declare the target, let it react, and move in. The attackers strike and casualties are
        removed; then the defenders strike. The loser is destroyed, a draw is fought again, and the
        winner regroups.
      </p>
    </article>
    <article name="Vehicle Damage">
      <when roles="fighting-vehicle transport" words="tank, armoured car, armored car"/>
      <p>
        A roll that equals the damage value is superficial damage: roll one die at −3. One that
        beats it is full damage: roll one die. One that beats it by 3 or more is massive damage:
        roll twice. Add 1 if indirect fire hit an open-topped vehicle.
      </p>
      <p name="Inferred">
        The scores from 2 up, and which modifier goes with which case, are restored from the order
        of a scrambled table.
      </p>
      <p name="Ruling">Both rolls of massive damage count.</p>
      <chart>
        <row><c>Total</c><c>Result</c></row>
        <row><c>1 or less</c><c>Crew stunned. One more pin, and it goes Down.</c></row>
        <row>
          <c>2</c>
          <c>Immobilised for the game, with one more pin. A second time knocks it out.</c>
        </row>
        <row>
          <c>3</c>
          <c>On fire. One more pin, and it goes Down. It is knocked out if it fails a morale check.</c>
        </row>
        <row><c>4 or more</c><c>Knocked out. It is a wreck.</c></row>
      </chart>
    </article>
    <article name="Infantry Assaulting Vehicles">
      <when roles="fighting-vehicle transport" words="tank, armoured car, armored car"/>
      <p name="To hit">
        None can hit a running vehicle. They need a 6 against one that is advancing, and otherwise
        4+.
      </p>
      <p name="To damage">
        Any hit destroys a soft-skin. Against armour, add one die to the number of hits, and compare
        that with the damage value.
      </p>
      <p name="Anti-tank weapons">
        Men with none test for the order at −3, and do only superficial damage.
      </p>
      <p name="Ruling">Each man rolls one die to hit. With no hits there is no roll for damage.</p>
    </article>
    <ruling name="Can a No HE weapon shoot at infantry and guns?">
      Yes, at −1 to hit. The rule’s own text outranks the summary sheet, which bans it.
    </ruling>
    <ruling name="Can an unstable tank ever fire its gun?">
      Yes, when it has not moved. Read literally, the rule would disarm every gun tank.
    </ruling>
    <ruling name="Is HE rolled as dice, or placed as a template?">
      As a template: D2 and D3 are 1″, D6 is 2″, and 2D6 is 3″.
    </ruling>
    <ruling name="Why would a German machine-gun team have a Vickers?">
      That is a slip of copying. It has an MG08.
    </ruling>
    <ruling name="How many men serve the German 3.7cm and French 37mm guns?">
      Three, although their prices are written for two.
    </ruling>
    <ruling name="Is the anti-tank rifle fixed?">
      Yes, as its unit entry says. The weapons chart leaves that out.
    </ruling>
    <ruling name="What are the figures of the 37mm M1916?">
      Those of the 37mm trench gun, which is the same weapon.
    </ruling>
    <ruling name="Is a rifle grenade indirect, with +1 penetration?">
      Yes, as on the weapons chart.
    </ruling>
    <ruling name="Which slot takes the German heavy mortar?">The mortar slot.</ruling>
    <ruling name="Which German squads are the assault party?">
      The 1917 assault squad, the Stosstruppen and the elite stormtroopers. A club may prefer to
      count them as infantry sections.
    </ruling>
    <ruling name="Where are the American air observer and the tows?">
      Both have slots but no entries. The Americans use the British observer, and a tow is estimated
      as an artillery tractor.
    </ruling>
    <ruling name="When do air observers come into service?">
      In June 1917. Before then one can be bought, and his muster gets a warning if the campaign has
      a year.
    </ruling>
    <ruling name="How big is a full-strength section?">
      Ten men, which the organiser can change in a copy of the list. Weapons that were bought at
      full strength stay after casualties.
    </ruling>
    <ruling name="What of initiative training and the plain LMG?">
      The add-on defines neither, so both are as in the rulebook.
    </ruling>
    <ruling name="What are the figures of the Granatwerfer?">Those of a light mortar.</ruling>
    <ruling name="Is the MG08/15’s −2 for moving on top of the usual −1?">
      No, it takes its place.
    </ruling>
    <ruling name="How is half of the MG08/15s rounded?">
      Down: one Lewis gun for each MG08/15. This is checked when buying and rearming, so losses take
      none away.
    </ruling>
    <ruling name="Are the lists’ oddities mistakes?">
      They stand as printed: the Americans have one extra section fewer than the others, only they
      have the White armoured car, and the Whippet is not unstable.
    </ruling>
    <ruling name="Is the Mark IV Female really 9+?">
      Yes, as printed, in spite of the talk of thin armour. Only its damage value and the White
      armoured car’s survive; the rest are estimates.
    </ruling>
    <ruling name="Which of the lists’ prices are the add-on’s own?">
      The medic, scouts and assault parties, every option, and an extra man for the German assault
      squads and the American and French cavalry. Those squads are estimated at five times their
      extra man, and everything else at the nearest second-edition entry.
    </ruling>
    <ruling name="What quality is a unit with only one price?">
      Veteran, which is what the prices of the medic and the cavalry match in the second edition.
    </ruling>
    <ruling name="Which qualities can infantry have?">
      American and French officers and infantry start as regulars, and Marines as veterans. British
      and German ones may also be inexperienced.
    </ruling>
    <ruling name="What does promotion cost a unit with only one price?">
      The organiser gives the price. Orbat proposes 3 points a man for each step.
    </ruling>
    <ruling name="Which dice count towards a jam?">Only that weapon’s dice to hit.</ruling>
    <ruling name="What score cuts wire in a barrage?">
      Any that would suppress a unit. That chart is in the rulebook, so on the Table page you give
      the score.
    </ruling>
    <ruling name="Which scores give which vehicle damage?">
      Only “1 or less” survives in the add-on’s table. Its four results are in order, and the last
      is “or more”, so they are taken to be 1, 2, 3 and 4.
    </ruling>
    <ruling name="What does rolling twice for massive damage mean?">
      The vehicle suffers both results. Two that immobilise it knock it out.
    </ruling>
    <ruling name="Where are the penetration modifiers, and the pins of small HE?">
      In the rulebook. The add-on’s own figures for them are lost.
    </ruling>
    <ruling name="Which of the lists’ weapons have inferred names?">
      The German flamethrower, the American and French Chauchats and the American shotguns, and also
      the mortars’ spotters and the French bombers. Each name is lost from beside its price, and is
      inferred from the weapons chart and the words around it.
    </ruling>
  </topic>
</reference>
