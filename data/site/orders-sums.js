// SPDX-License-Identifier: GPL-3.0-or-later
// Turns a player's picks into lines of orders, and adds up what they spend. Every price, and every
// answer about which options go together, is looked up in figures that the rules worked out; see
// core/output/site/orders-form.h.

/**
 * @typedef {object} Choice An option of a type.
 * @property {string} id
 * @property {string} name
 * @property {number} set Which table covers it.
 * @property {number} start How many a new unit has.
 * @property {boolean} [each] Every man takes it.
 * @property {string} [oneOf] Its group, if that allows a single choice.
 * @property {string} [rival] The option that it may not outnumber in the force.
 * @property {string} [outnumbered] What to say if it would.
 *
 * @typedef {object} Size The options for one number of men.
 * @property {number[][]} prices By option, then by count.
 * @property {string[]} tables By set, a character for each combination, with the first option's
 *   count changing fastest. A full stop allows it, and "A" onward refuse it for one of the reasons.
 *
 * @typedef {object} Type
 * @property {string} name
 * @property {string[]} aliases What else players call it.
 * @property {string} kind
 * @property {number} symbol
 * @property {number} men The fewest that it is bought with.
 * @property {boolean} estimate
 * @property {{title: string, says: string[], costs: number[]}[]} starts Ranks and qualities.
 * @property {Choice[]} options
 * @property {Size[]} sizes From one man up.
 * @property {string[]} reasons
 *
 * @typedef {{men: number, cost: number, bare: number}} Costs Bare is without any option.
 * @typedef {Costs & {xp: number, full?: Costs, title?: string, estimate?: boolean, why?: string}} State
 *
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} name
 * @property {string} about
 * @property {string} type
 * @property {boolean} waiting
 * @property {boolean} canSpend It has the XP for something.
 * @property {string[]} scars
 * @property {number[]} held How many of each option it has.
 * @property {{prices: number[], names: string[], why?: string}} [skills] Unless experience is off.
 * @property {Record<string, State | undefined>} states By "promotions,ranks,men" bought.
 *
 * @typedef {object} Force
 * @property {string} name
 * @property {number} rp
 * @property {boolean} usesRp Requisitions are on.
 * @property {number} requisition The RP that each one costs.
 * @property {{free: number, step: number, why?: string}} supply
 * @property {boolean} promotesFreely A promotion may go over the supply limit.
 * @property {Unit[]} units
 * @property {{type: string, why?: string}[]} list
 * @property {{name: string, about: string}[]} [targets] The regions in reach, where there is a map.
 * @property {string} [declared] A sentence on the attack that it has already declared.
 * @property {number} week
 * @property {number} points The muster's limit, or 0.
 * @property {number} dice Likewise.
 * @property {number} mostOrders
 * @property {number} longestName
 * @property {string} key Where its picks are kept.
 * @property {string} stamp Changes when the force does.
 * @property {number} edition Higher on a newer page.
 *
 * @typedef {object} UnitPicks
 * @property {number[]} steps Promotions, ranks and men.
 * @property {string[]} skills Their names, or "" for each that is rolled.
 * @property {number[]} repairs
 * @property {number[] | null} kit How many of each option, or null for what it holds.
 * @property {boolean} recruits
 * @property {boolean} remove
 * @property {string} name
 *
 * @typedef {{key: string, type: string, start: number, men: number, kit: number[], name: string}} NewUnit
 *
 * @typedef {object} Picks
 * @property {number} supply
 * @property {Record<string, UnitPicks>} units
 * @property {NewUnit[]} added
 * @property {string[]} muster
 * @property {string} [attack] A region's name. It may since have gone out of reach.
 *
 * @typedef {object} Line
 * @property {string} owner A unit's key, or "".
 * @property {string} text
 * @property {number} [rp]
 * @property {number} [points]
 * @property {boolean} [freely] It may go over the supply limit.
 * @property {Record<string, number>} [gains] By an option's id, how many more the force then has.
 *
 * @typedef {{owner: string, kind: string, text: string}} Problem
 *
 * @typedef {object} Result A unit as the orders leave it, if every recruit comes.
 * @property {string} name
 * @property {number} cost
 * @property {number} men Before any recruits.
 * @property {number[]} kit
 * @property {number} xp
 * @property {Costs} [full] Once refilled.
 *
 * @typedef {object} Totals
 * @property {Line[]} lines
 * @property {Problem[]} problems
 * @property {Map<string, Result>} units
 * @property {number} rp
 * @property {number} supply
 * @property {number} points
 * @property {number} dice
 */

/* exported Sums */
const Sums = (() => {
  "use strict";

  const ALLOWED = ".";
  const FIRST_REASON = "A".charCodeAt(0);
  const STEP_WORDINGS = ["promote", "rank"];
  const MEN = 2;

  /** @type {Map<string, any>} */
  const parsed = new Map();

  /** @param {string} id */
  function read(id) {
    if (!parsed.has(id)) {
      const holder = /** @type {HTMLTemplateElement} */ (document.getElementById(`orders-${id}`));
      parsed.set(id, JSON.parse(holder.content.textContent ?? ""));
    }
    return parsed.get(id);
  }

  /** @type {(id: string) => Type} */
  const typeOf = read;

  /** @type {(label: string, value?: string | number) => string} */
  const say = (label, value) => read("words").labels[label].replace(/%[ds]/, () => value);

  /** @type {(wording: string, value?: string | number) => string} */
  const word = (wording, value) => read("words").wordings[wording].replace(/[*#]/, () => value);

  /** @type {(numbers: number[]) => number} */
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  /**
   * The words of a text, without case, accents or punctuation.
   * @param {string} text
   */
  function fold(text) {
    const plain = text.normalize("NFKD").toUpperCase().toLowerCase().replace(/\p{M}/gu, "");
    return plain.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  }

  /** @type {(name: string) => boolean} */
  const needsQuotes = (name) => /[:：]|^[^\p{L}\p{N}]/u.test(name);

  /** @param {string} typed */
  function tidy(typed) {
    const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
    return needsQuotes(name) ? name.replace(/["“”„«»]/g, "'") : name;
  }

  /** @type {(name: string) => string} */
  const quote = (name) => (needsQuotes(name) ? `"${name}"` : name);

  /** @type {(type: Type, men: number, index: number) => number} */
  const mostOf = (type, men, index) => (type.sizes[men - 1]?.prices[index].length ?? 1) - 1;

  /** @type {(type: Type, men: number, kit: number[]) => number[]} */
  const fit = (type, men, kit) => kit.map((count, i) => Math.min(count, mostOf(type, men, i)));

  /** @type {(type: Type, men: number, kit: number[]) => number} */
  const priceOf = (type, men, kit) =>
    sum(kit.map((count, i) => (count ? (type.sizes[men - 1]?.prices[i][count] ?? NaN) : 0)));

  /** @type {(type: Type, kit: number[]) => string[]} */
  const spell = (type, kit) =>
    type.options.flatMap(({ name }, i) => (kit[i] ? [kit[i] > 1 ? `${kit[i]} x ${name}` : name] : []));

  /** @type {(type: Type, counts: number[]) => Record<string, number>} */
  const byId = (type, counts) => Object.fromEntries(type.options.map(({ id }, i) => [id, counts[i]]));

  /**
   * Why the rules refuse the kit, or "". Only the sets of the options given are looked up.
   * @param {Type} type
   * @param {number} men
   * @param {number[]} kit
   */
  function findFault(type, men, kit, options = type.options) {
    for (const { set } of options) {
      const index = type.options.reduceRight(
        (rest, option, i) => (option.set === set ? rest * (mostOf(type, men, i) + 1) + kit[i] : rest),
        0,
      );
      const answer = type.sizes[men - 1]?.tables[set][index] ?? "";
      if (answer !== ALLOWED) return type.reasons[answer.charCodeAt(0) - FIRST_REASON] ?? say("clash");
    }
    return "";
  }

  /** @returns {Picks} */
  const noPicks = () => ({ supply: 0, units: {}, added: [], muster: [] });

  /** @returns {UnitPicks} */
  const noUnitPicks = () => ({
    steps: [0, 0, 0],
    skills: [],
    repairs: [],
    kit: null,
    recruits: false,
    remove: false,
    name: "",
  });

  /** @type {(totals: Totals, owner: string, kind: string, text: string) => void} */
  function object(totals, owner, kind, text) {
    if (!text) return;
    totals.problems = totals.problems.filter((old) => old.owner !== owner || old.kind !== kind);
    totals.problems.push({ owner, kind, text });
  }

  /**
   * The lines for a unit's skills, promotions and men, and the state that they leave it in.
   * @param {Totals} totals
   * @param {Force} force
   * @param {Unit} unit
   * @param {UnitPicks} picks
   */
  function advance(totals, force, unit, picks) {
    const owner = String(unit.id);
    const taken = [0, 0, 0];
    /** @type {Line[]} */
    const lines = picks.skills.map((name) => ({
      owner,
      text: word("skill", name ? `${unit.name}: ${name}` : unit.name),
    }));
    let state = /** @type {State} */ (unit.states[taken.join()]);
    let menCost = 0;

    picks.steps.forEach((wanted, step) => {
      while (taken[step] < wanted && state.xp >= 0) {
        taken[step]++;
        const next = unit.states[taken.join()];
        if (!next || next.why) return object(totals, owner, "barred", next?.why ?? say("clash"));

        const points = next.cost - state.cost;
        const freely = force.promotesFreely;
        if (step === MEN) menCost += points;
        else lines.push({ owner, text: word(STEP_WORDINGS[step], unit.name), points, freely });
        state = next;
      }
    });

    const prices = unit.skills?.prices ?? [];
    const xp = state.xp - sum(prices.slice(0, picks.skills.length));
    if (xp < 0) object(totals, owner, "xp", say("lacksXp", -xp));
    else if (picks.skills.length > prices.length) object(totals, owner, "barred", unit.skills?.why ?? "");
    return { lines, state, xp, menCost };
  }

  /**
   * Fresh Recruits is left to the caller, since it comes after everything that is sure.
   * @param {Totals} totals
   * @param {Force} force
   * @param {Unit} unit
   * @param {UnitPicks} picks
   */
  function writeUnit(totals, force, unit, picks) {
    const owner = String(unit.id);
    const type = typeOf(unit.type);
    const { lines, state, xp, menCost } = advance(totals, force, unit, picks);
    const men = picks.steps[MEN];
    const kit = fit(type, state.men, picks.kit ?? unit.held);
    const gains = kit.map((count, i) => (picks.kit ? count - unit.held[i] : 0));
    const changed = type.options.filter((_, i) => gains[i] !== 0);
    const rearms = sum(gains) > men || gains.some((gain, i) => gain < 0 || (gain && type.options[i].each));

    /** @type {(costs: Costs) => number} */
    const costOf = ({ men, cost, bare }) =>
      Math.max(0, rearms ? bare + priceOf(type, men, kit) : cost + priceOf(type, men, gains));
    const cost = costOf(state);
    const full = state.full && { ...state.full, cost: costOf(state.full) };
    const refit = { points: cost - state.cost, gains: byId(type, gains) };

    object(totals, owner, "kit", findFault(type, state.men, kit, rearms ? type.options : changed));
    if (men) {
      const text = word("men", `${unit.name}: ${[men, ...(rearms ? [] : spell(type, gains))].join(", ")}`);
      lines.push(
        rearms ? { owner, text, points: menCost } : { owner, text, ...refit, points: menCost + refit.points },
      );
    }
    if (rearms) {
      const text = word("rearm", `${unit.name}: ${spell(type, kit).join(", ") || word("nothing")}`);
      lines.push({ owner, text, rp: force.requisition, ...refit });
    }
    for (const scar of picks.repairs)
      lines.push({ owner, text: word("repair", `${unit.name}: ${unit.scars[scar]}`), rp: force.requisition });

    totals.units.set(owner, { name: unit.name, cost, men: state.men, kit, xp, full });
    return lines;
  }

  /** @type {(totals: Totals, force: Force, unit: Unit) => Line[]} */
  function writeRecruits(totals, force, unit) {
    const owner = String(unit.id);
    const result = totals.units.get(owner);
    if (!result?.full) return [];

    const points = result.full.cost - result.cost;
    if (Number.isNaN(points)) object(totals, owner, "kit", say("clash"));
    else result.cost += points;
    return [{ owner, text: word("recruits", unit.name), rp: force.requisition, points: points || 0 }];
  }

  /**
   * Gives the name as it will be written. Orders could not tell apart two that have the same words.
   * @type {(totals: Totals, owner: string, typed: string) => string}
   */
  function claimName(totals, owner, typed) {
    const name = tidy(typed);
    /** @type {(text: string) => string} */
    const letters = (text) => fold(text).replace(/ /g, "");

    if (!letters(name)) object(totals, owner, "name", say("nameEmpty"));
    for (const [key, other] of totals.units)
      if (key !== owner && letters(name) && letters(other.name) === letters(name))
        object(totals, owner, "name", say("nameTaken"));
    return name;
  }

  /** @type {(totals: Totals, unit: NewUnit) => Line} */
  function writeNewUnit(totals, { key, men, ...unit }) {
    const type = typeOf(unit.type);
    const start = type.starts[unit.start];
    const kit = fit(type, men, unit.kit);
    const name = claimName(totals, key, unit.name);
    const cost = Math.max(0, start.costs[men - type.men] + priceOf(type, men, kit));
    const details = [
      ...start.says,
      ...(men > type.men ? [`${men} ${word("people")}`] : []),
      ...spell(type, kit),
    ];
    const text = `${type.name} ${word("as")} ${quote(name)}${details.length ? ": " : ""}${details.join(", ")}`;

    object(totals, key, "kit", findFault(type, men, kit));
    totals.units.set(key, { name, cost, men, kit, xp: 0 });
    return { owner: key, text: word("add", text), points: cost, gains: byId(type, kit) };
  }

  /**
   * Pays for each line in turn, as the rules will.
   * @type {(totals: Totals, force: Force, picks: Picks) => void}
   */
  function pay(totals, force, picks) {
    const types = [...force.units, ...picks.added].map((unit) => typeOf(unit.type));
    const limited = types.flatMap((type) => type.options).filter((option) => option.rival);
    const carried = force.units.map((unit) => byId(typeOf(unit.type), unit.held));

    for (const { owner, rp = 0, points = 0, freely, gains = {} } of totals.lines) {
      totals.rp -= rp;
      totals.supply -= points;
      carried.push(gains);
      if (rp > 0 && totals.rp < 0) object(totals, owner, "rp", say("lacksRp", -totals.rp));
      if (points > 0 && totals.supply < 0 && !freely)
        object(totals, owner, "supply", say("lacksSupply", -totals.supply));

      for (const { id, rival = "", outnumbered = "" } of limited) {
        /** @type {(counts: Record<string, number>) => number} */
        const lead = (counts) => (counts[id] ?? 0) - (counts[rival] ?? 0);
        if (lead(gains) > 0 && sum(carried.map(lead)) > 0) object(totals, owner, "share", outnumbered);
      }
    }
  }

  /** @type {(unit: Unit) => Line} */
  function writeRemoval(unit) {
    const gains = byId(
      typeOf(unit.type),
      unit.held.map((count) => -count),
    );
    const points = -(unit.states["0,0,0"]?.cost ?? 0);
    return { owner: String(unit.id), text: word("remove", unit.name), points, gains };
  }

  /** @type {(totals: Totals, unit: Unit, typed: string) => Line[]} */
  function writeRenaming(totals, unit, typed) {
    const owner = String(unit.id);
    const result = totals.units.get(owner);
    if (!result || [tidy(unit.name), ""].includes(tidy(typed))) return [];

    result.name = claimName(totals, owner, typed);
    return [{ owner, text: word("rename", `${unit.name}: ${quote(result.name)}`) }];
  }

  /**
   * What frees supply comes first, and what hangs on dice after all that does not.
   * @type {(force: Force, picks: Picks) => Totals}
   */
  function work(force, picks) {
    /** @type {Totals} */
    const totals = {
      lines: [],
      problems: [],
      units: new Map(),
      rp: force.rp,
      supply: force.supply.free,
      points: 0,
      dice: 0,
    };
    /** @type {(unit: Unit) => UnitPicks} */
    const of = (unit) => picks.units[unit.id] ?? noUnitPicks();
    /** @type {(lines: Line[]) => number} */
    const spent = (lines) => sum(lines.map((line) => line.points ?? 0));
    const kept = force.units.filter((unit) => !of(unit).remove);

    if (picks.supply) {
      const text = word("supply", `x${picks.supply}`);
      totals.lines.push({
        owner: "",
        text,
        rp: picks.supply * force.requisition,
        points: -picks.supply * force.supply.step,
      });
      object(totals, "", "barred", force.supply.why ?? "");
    }
    const runs = kept.map((unit) => writeUnit(totals, force, unit, of(unit)));
    totals.lines.push(
      ...force.units.filter((unit) => of(unit).remove).map(writeRemoval),
      ...runs.filter((run) => spent(run) < 0).flat(),
      ...runs.filter((run) => spent(run) >= 0).flat(),
      ...picks.added.map((unit) => writeNewUnit(totals, unit)),
      ...kept.filter((unit) => of(unit).recruits).flatMap((unit) => writeRecruits(totals, force, unit)),
      ...kept.flatMap((unit) => writeRenaming(totals, unit, of(unit).name)),
    );

    if (force.targets?.some(({ name }) => name === picks.attack))
      totals.lines.push({ owner: "", text: word("attack", picks.attack) });

    const mustered = [...totals.units].filter(([key]) => picks.muster.includes(key)).map(([, unit]) => unit);
    totals.points = sum(mustered.map((unit) => unit.cost));
    totals.dice = mustered.length;
    if (mustered.length)
      totals.lines.push({ owner: "", text: word("muster", mustered.map((unit) => unit.name).join(", ")) });

    pay(totals, force, picks);
    if (totals.lines.length > force.mostOrders)
      object(totals, "", "length", say("tooMany", force.mostOrders));
    return totals;
  }

  /**
   * The message, or "" if there is nothing that the rules would take.
   * @type {(force: Force, totals: Totals) => string}
   */
  function write(force, { lines, problems }) {
    if (lines.length === 0 || problems.length > 0) return "";

    const count = lines.length === 1 ? say("oneOrder") : word("count", lines.length);
    const heading = `${word("heading", force.name)}, ${word("week", force.week)} (${count})`;
    return [heading, ...lines.map((line) => line.text), word("end")].join("\n");
  }

  return { MEN, read, typeOf, say, fold, fit, mostOf, priceOf, noPicks, noUnitPicks, work, write };
})();
