<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!-- The scenarios that ship. Each p is a paragraph of Markdown. Only its own side reads a briefing,
     so whatever decides the game belongs in the set-up or the objectives. -->
<scenarios>
  <scenario title="Beach Landing" add-ons="amphibious">
    <setup>
      <p>One long edge is the sea: 6″ of deep water, 6″ of shallows, then 8″ of open sand up to a sea wall, which is hard cover. The defender marks three **exits** on the wall, at least 18″ apart.</p>
      <p>The defender deploys up to half their units, rounding up, behind the wall. The rest are in reserve at the inland edge. The attacker’s first wave is at least half their units; it and the reserves come from the sea, in borrowed landing craft if need be.</p>
    </setup>
    <objectives>
      <p>Play seven turns. An exit is **open** if attacking infantry are within 3″ of it and no defending infantry are. The attacker wins with two exits open at the end. One is a draw, and none is the defender’s win.</p>
    </objectives>
    <attacker_briefing>
      <p>The second wave sails at noon, and has nowhere to go unless you clear the way. Do not stop on the sand.</p>
      <p>**Naval smoke:** once, at the start of any turn, name a stretch of the wall 12″ long. Nobody can see across it during that turn.</p>
    </attacker_briefing>
    <defender_briefing>
      <p>Help is on the coast road. Until it comes, every minute that they spend in the water is yours.</p>
      <p>**Ranged in:** before the game, write down one exit. The first enemy unit to end a move within 6″ of it takes D3 pins.</p>
    </defender_briefing>
  </scenario>

  <scenario title="The Last Ferry">
    <setup>
      <p>One long edge is a river bank, with a **jetty** at its middle. Scatter boat sheds, carts and hedges over the table.</p>
      <p>The defender deploys everything more than 18″ from the jetty and more than 18″ from the other long edge. The attacker’s whole force moves on from that other edge in turn 1.</p>
    </setup>
    <objectives>
      <p>Play six turns. At the end of each turn from the third, the ferry takes off one defending unit that is within 6″ of the jetty, unless attacking infantry are as near as that too. Units that leave are not casualties.</p>
      <p>The defender scores 2 for each unit taken off, and the attacker 1 for each unit destroyed and 3 for having infantry within 6″ of the jetty at the end. The higher score wins.</p>
    </objectives>
    <attacker_briefing>
      <p>They have their backs to the water and one boat. Whoever crosses tonight, you will meet again next month.</p>
      <p>**The towpath:** keep back one infantry unit. From turn 3 it may move on from either short edge, with no order test.</p>
    </attacker_briefing>
    <defender_briefing>
      <p>The bridges are down, and the ferryman will make four more crossings. Someone has to be last.</p>
      <p>**Standing room:** once, the ferry may take a second unit, if that has five men or fewer and no gun or vehicle.</p>
    </defender_briefing>
  </scenario>

  <scenario title="Cut the Wires">
    <setup>
      <p>A road runs between the short edges. The defender places four **junction boxes** within 6″ of it, at least 12″ from each other and from the short edges.</p>
      <p>The defender deploys up to half their units, rounding up, within 6″ of the road. The rest are in reserve, and come on along it. The attacker then picks a long edge, and moves on from it in turn 1. Until turn 3 it is too dark to see beyond 18″.</p>
    </setup>
    <objectives>
      <p>Play six turns. Infantry that touch a box, with no enemy within 3″ of it, may take a Down order to work on it: attackers cut it, and defenders mend it. The attacker wins with three boxes cut at the end. Two is a draw, and fewer is the defender’s win.</p>
    </objectives>
    <attacker_briefing>
      <p>The offensive opens at dawn. When their front line rings for the guns, nobody must answer.</p>
      <p>**A thorough job:** once, as you cut a box, declare it wrecked. It cannot be mended.</p>
    </attacker_briefing>
    <defender_briefing>
      <p>Every call between the front and the guns passes along this road. A sentry has heard something in the ditch.</p>
      <p>**One last call:** once, while any box is uncut, bring on a unit from reserve with no order test.</p>
    </defender_briefing>
  </scenario>

  <scenario title="Scattered Stores">
    <setup>
      <p>Starting with the attacker, take turns to place six **canisters**, more than 12″ from the long edges and from each other. The wind then carries each D6″, the way that a thrown order die points.</p>
      <p>The defender picks a long edge, and the attacker has the other. At least half of each force moves on in turn 1, and the rest is in reserve.</p>
    </setup>
    <objectives>
      <p>Play six turns. Infantry that end a move touching a canister pick it up, and roll a die: it is worth 1 on a 1–3, 2 on a 4–5 and 3 on a 6. A unit carries only one, cannot Run with it, and drops it if destroyed. The side that carries the greater worth at the end wins.</p>
    </objectives>
    <attacker_briefing>
      <p>That was three days’ food and ammunition, and the pilots dropped it on the wrong side of the wood. Fetch it.</p>
      <p>**The colour code:** you know what the markings mean. Once, roll again for a canister that you have just picked up.</p>
    </attacker_briefing>
    <defender_briefing>
      <p>Parachutes, and no men under them. The enemy must be hungrier than we thought, and so are we.</p>
      <p>**A borrowed handcart:** once, a unit that carries a canister may Run.</p>
    </defender_briefing>
  </scenario>

  <scenario title="Three Farms">
    <setup>
      <p>Play from short edge to short edge. Along the middle place three walled **farms**, a quarter, a half and three quarters of the way up the table, with orchards and ditches between.</p>
      <p>The defender deploys one unit in the farm nearest the attacker, and the rest anywhere in the far half. The attacker then deploys within 6″ of their own edge.</p>
    </setup>
    <objectives>
      <p>Play seven turns. A farm is the defender’s until a turn ends with only attacking infantry inside its walls, and can be won back in the same way. From the attacker’s edge the farms are worth 1, 2 and 3. The attacker wins with 4 or more at the end, and draws with 3.</p>
    </objectives>
    <attacker_briefing>
      <p>The colonel means to sleep in the third farm tonight. The first two are merely in the way.</p>
      <p>**Press on:** the first time that you take a farm, remove up to two pins from each of your units within 12″ of it.</p>
    </attacker_briefing>
    <defender_briefing>
      <p>You cannot hold all three. Sell the first dearly, and be somewhere else when the bill arrives.</p>
      <p>**The back gate:** once, when infantry in a farm are assaulted, they may move 6″ straight away instead of fighting. The enemy moves in.</p>
    </defender_briefing>
  </scenario>
</scenarios>
