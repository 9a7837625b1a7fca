// SPDX-License-Identifier: GPL-3.0-or-later
// The rows of the orders form: one for each thing that can be picked. A row learns whether one more
// can be had, and at what price, by trying it on a copy of the picks.

/* global Sums */

/**
 * @typedef {object} Desk One force's form.
 * @property {Force} force
 * @property {Picks} picks
 * @property {Totals} totals
 * @property {(edit: (picks: Picks) => void) => void} change Edits the picks, saves and shows them.
 * @property {(element: Element, update: () => void) => void} show Updates it after every change.
 *
 * @typedef {object} Row
 * @property {string} title
 * @property {(picks: Picks) => number} get
 * @property {(picks: Picks, count: number) => void} set
 * @property {(trial: Totals) => (string | false | undefined)[]} note Its price and its catches.
 * @property {boolean} [tick] It is had or not, and has no count.
 * @property {number} [least]
 * @property {() => number} [most]
 * @property {() => boolean} [offered]
 */

/* exported Rows */
const Rows = (() => {
  "use strict";

  const { MEN, say, typeOf } = Sums;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   * @param {(Node | string)[]} children
   */
  function make(tag, className = "", ...children) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
  }

  /** @type {(className: string, text: string, pressed: () => void) => HTMLButtonElement} */
  function button(className, text, pressed) {
    const element = make("button", className, text);
    element.type = "button";
    element.addEventListener("click", pressed);
    return element;
  }

  /** @type {(points: number) => string} */
  const plus = (points) => (points ? say("points", points > 0 ? `+${points}` : `−${-points}`) : "");

  /**
   * The totals after an edit, and why it is refused. A lack of supply refuses nothing yet, since
   * the player may be about to raise it.
   * @param {Desk} desk
   * @param {(picks: Picks) => void} edit
   */
  function attempt(desk, edit) {
    const picks = JSON.parse(JSON.stringify(desk.picks));
    edit(picks);

    const trial = Sums.work(desk.force, picks);
    /** @type {(problem: Problem) => boolean} */
    const isNew = ({ owner, kind }) =>
      kind === "rp"
        ? trial.rp < desk.totals.rp
        : kind !== "supply" && !desk.totals.problems.some((old) => old.owner === owner && old.kind === kind);
    return { trial, why: trial.problems.find(isNew)?.text ?? "" };
  }

  /** @type {(desk: Desk, row: Row) => HTMLElement} */
  function row(
    desk,
    { title, get, set, note, tick, least = 0, most = () => (tick ? 1 : Infinity), offered },
  ) {
    const price = make("small");
    const reason = make("small", "orders-why");
    const words = make("span", "", title, price, reason);
    const box = make("input");
    const count = make("output");
    const steps = [-1, 1].map((step) => {
      const element = button("", step < 0 ? "−" : "+", () => {
        if (element.getAttribute("aria-disabled") !== "true")
          desk.change((picks) => set(picks, get(picks) + step));
      });
      element.setAttribute("aria-label", say(step < 0 ? "fewer" : "more", title));
      return element;
    });
    const element = tick
      ? make("label", "orders-row", words, box)
      : make("div", "orders-row", words, make("span", "orders-stepper", steps[0], count, steps[1]));

    box.type = "checkbox";
    box.addEventListener("change", () => desk.change((picks) => set(picks, Number(box.checked))));
    desk.show(element, () => {
      element.hidden = offered?.() === false;
      if (element.hidden) return;

      const now = get(desk.picks);
      const atMost = now >= most();
      const { trial, why } = atMost
        ? { trial: desk.totals, why: "" }
        : attempt(desk, (picks) => set(picks, now + 1));
      price.textContent = note(trial).filter(Boolean).join(" · ");
      reason.textContent = why;
      count.textContent = String(now);
      box.checked = now > 0;
      box.disabled = why !== "";
      steps[0].setAttribute("aria-disabled", String(now <= least));
      steps[1].setAttribute("aria-disabled", String(atMost || why !== ""));
      element.classList.toggle("picked", now > least);
      element.classList.toggle("refused", now <= least && why !== "");
    });
    return element;
  }

  /** @type {(desk: Desk, value: string, set: (picks: Picks, name: string) => void) => HTMLElement} */
  function nameField(desk, value, set) {
    const field = make("input");
    Object.assign(field, {
      value,
      maxLength: desk.force.longestName,
      autocomplete: "off",
      enterKeyHint: "done",
    });
    field.addEventListener("input", () => desk.change((picks) => set(picks, field.value)));
    return make("label", "orders-row orders-field", say("name"), field);
  }

  /**
   * Where a group allows one choice, taking another gives up the first.
   * @type {(desk: Desk, key: string, type: Type, setKit: (picks: Picks, kit: number[]) => void) => HTMLElement[]}
   */
  function optionRows(desk, key, type, setKit) {
    const men = () => desk.totals.units.get(key)?.men ?? 0;
    const kit = () => desk.totals.units.get(key)?.kit ?? [];

    return type.options.map((option, index) =>
      row(desk, {
        title: option.name,
        tick: type.sizes.every((size) => size.prices[index].length <= 2),
        offered: () => Sums.mostOf(type, men(), index) > 0,
        most: () => Sums.mostOf(type, men(), index),
        get: () => kit()[index],
        set(picks, count) {
          const rivals = type.options.map(
            (other) => count > 0 && option.oneOf !== undefined && other.oneOf === option.oneOf,
          );
          setKit(
            picks,
            kit().map((old, i) => (i === index ? count : rivals[i] ? 0 : old)),
          );
        },
        note: () => [plus(type.sizes[men() - 1].prices[index][1]) || say("free")],
      }),
    );
  }

  /** @type {(picks: Picks, unit: Unit) => UnitPicks} */
  const read = (picks, unit) => picks.units[unit.id] ?? Sums.noUnitPicks();

  /** @type {(picks: Picks, unit: Unit) => UnitPicks} */
  const edit = (picks, unit) => (picks.units[unit.id] = read(picks, unit));

  /** @type {<T>(list: T[], item: T, wanted: number) => T[]} */
  const toggle = (list, item, wanted) => list.filter((old) => old !== item).concat(wanted ? [item] : []);

  /**
   * A row for each promotion in quality, or in rank. Each appears once the one before is picked.
   * @type {(desk: Desk, unit: Unit, step: number) => HTMLElement[]}
   */
  function promotionRows(desk, unit, step) {
    /** @type {(count: number, promotions?: number) => State | undefined} */
    const stateAt = (count, promotions = 0) =>
      unit.states[step ? `${promotions},${count},0` : `${count},0,0`];
    const rows = [];

    for (let count = 1; stateAt(count) && (count === 1 || !stateAt(count)?.why); count++) {
      const nth = count;
      rows.push(
        row(desk, {
          title: stateAt(nth)?.title ?? say(step ? "rank" : "promote"),
          tick: true,
          offered: () => read(desk.picks, unit).steps[step] >= nth - 1,
          get: (picks) => Number(read(picks, unit).steps[step] >= nth),
          set: (picks, wanted) => (edit(picks, unit).steps[step] = nth - 1 + wanted),
          note(trial) {
            const { steps } = read(desk.picks, unit);
            const [before, after] = [nth - 1, nth].map((at) => stateAt(at, steps[0]));
            const full = trial.units.get(String(unit.id))?.full;
            if (!before || !after || after.why) return [];
            return [
              say("xp", before.xp - after.xp),
              plus(after.cost - before.cost),
              after.estimate && say("estimate"),
              full && steps[step] <= nth && say("refilled", full.cost),
            ];
          },
        }),
      );
    }
    return rows;
  }

  /** @type {(desk: Desk, unit: Unit) => HTMLElement[]} */
  function skillRows(desk, unit) {
    if (!unit.skills) return [];

    const { names, prices } = unit.skills;
    const picked = () => read(desk.picks, unit).skills;
    /** @type {(place: number) => (string | false)[]} */
    const priceAt = (place) => [place < prices.length && say("xp", prices[place])];

    if (names.length === 0 || prices.length === 0)
      return [
        row(desk, {
          title: say("skill"),
          get: (picks) => read(picks, unit).skills.length,
          set: (picks, count) => (edit(picks, unit).skills = Array(count).fill("")),
          note: () => priceAt(picked().length),
        }),
      ];
    return names.map((name) =>
      row(desk, {
        title: say("learn", name),
        tick: true,
        get: (picks) => Number(read(picks, unit).skills.includes(name)),
        set: (picks, wanted) => (edit(picks, unit).skills = toggle(read(picks, unit).skills, name, wanted)),
        note: () => priceAt(picked().includes(name) ? picked().indexOf(name) : picked().length),
      }),
    );
  }

  /** @type {(desk: Desk, unit: Unit) => HTMLElement[]} */
  function menRows(desk, unit) {
    const key = String(unit.id);
    /** @type {(men: number) => State | undefined} */
    const stateWith = (men) => unit.states[[...read(desk.picks, unit).steps.slice(0, MEN), men].join()];

    return [
      row(desk, {
        title: unit.states["0,0,0"]?.full ? say("recruits") : "",
        tick: true,
        offered: () => desk.totals.units.get(key)?.full !== undefined,
        get: (picks) => Number(read(picks, unit).recruits),
        set: (picks, wanted) => (edit(picks, unit).recruits = wanted > 0),
        note() {
          const {
            cost = 0,
            men = 0,
            full,
          } = attempt(desk, (picks) => (edit(picks, unit).recruits = false)).trial.units.get(key) ?? {};
          const points = (full?.cost ?? 0) - cost;
          return [
            say("inRp", desk.force.requisition),
            say("mayJoin", (full?.men ?? 0) - men),
            points > 0 && say("upTo", plus(points)),
          ];
        },
      }),
      row(desk, {
        title: say("extraMen"),
        offered: () => "0,0,1" in unit.states,
        get: (picks) => read(picks, unit).steps[MEN],
        set: (picks, count) => (edit(picks, unit).steps[MEN] = count),
        note() {
          const men = read(desk.picks, unit).steps[MEN];
          const last = stateWith(men + 1)?.why ? men : men + 1;
          return [last > 0 && plus((stateWith(last)?.cost ?? 0) - (stateWith(last - 1)?.cost ?? 0))];
        },
      }),
    ];
  }

  /**
   * Everything that can be done to a unit that the force has.
   * @type {(desk: Desk, unit: Unit) => HTMLElement[]}
   */
  function forUnit(desk, unit) {
    const key = String(unit.id);
    const type = typeOf(unit.type);
    const options = optionRows(desk, key, type, (picks, kit) => {
      const held = Sums.fit(type, desk.totals.units.get(key)?.men ?? 0, unit.held);
      edit(picks, unit).kit = kit.join() === held.join() ? null : kit;
    });
    const hint = make(
      "p",
      "orders-part",
      make("b", "", say("options")),
      desk.force.usesRp ? make("small", "", say("rearmHint", desk.force.requisition)) : "",
    );
    const repairs = unit.scars.map((scar, index) =>
      row(desk, {
        title: say("repair", scar),
        tick: true,
        get: (picks) => Number(read(picks, unit).repairs.includes(index)),
        set: (picks, wanted) =>
          (edit(picks, unit).repairs = toggle(read(picks, unit).repairs, index, wanted)),
        note: () => [desk.force.usesRp ? say("inRp", desk.force.requisition) : say("free")],
      }),
    );
    const purchases = make(
      "div",
      "",
      ...promotionRows(desk, unit, 0),
      ...promotionRows(desk, unit, 1),
      ...skillRows(desk, unit),
      ...menRows(desk, unit),
      ...repairs,
      ...(options.length ? [hint, ...options] : []),
      nameField(
        desk,
        read(desk.picks, unit).name || unit.name,
        (picks, name) => (edit(picks, unit).name = name),
      ),
    );
    const removal = row(desk, {
      title: say("remove"),
      tick: true,
      get: (picks) => Number(read(picks, unit).remove),
      set: (picks, wanted) => (edit(picks, unit).remove = wanted > 0),
      note: () => [plus(-(unit.states["0,0,0"]?.cost ?? 0))],
    });

    desk.show(purchases, () => (purchases.hidden = read(desk.picks, unit).remove));
    removal.classList.add("orders-remove");
    return [purchases, removal];
  }

  /**
   * How a new unit is made up.
   * @type {(desk: Desk, unit: NewUnit) => HTMLElement[]}
   */
  function forNewUnit(desk, { key, name, start, type: id }) {
    const type = typeOf(id);
    /** @type {(picks: Picks) => NewUnit} */
    const find = (picks) => /** @type {NewUnit} */ (picks.added.find((unit) => unit.key === key));
    const costs = () => type.starts[find(desk.picks).start].costs;
    const starts = make("select", "", ...type.starts.map(({ title }) => new Option(title)));
    const men = row(desk, {
      title: say("men"),
      least: type.men,
      most: () => type.men + costs().length - 1,
      offered: () => costs().length > 1,
      get: (picks) => find(picks).men,
      set: (picks, count) => (find(picks).men = count),
      note: () => [plus(costs()[1] - costs()[0])],
    });

    starts.selectedIndex = start;
    starts.addEventListener("change", () =>
      desk.change((picks) => (find(picks).start = starts.selectedIndex)),
    );
    return [
      nameField(desk, name, (picks, typed) => (find(picks).name = typed)),
      ...(type.starts.length > 1 ? [make("label", "orders-row orders-field", say("quality"), starts)] : []),
      men,
      ...optionRows(desk, key, type, (picks, kit) => (find(picks).kit = kit)),
    ];
  }

  return { make, button, row, toggle, forUnit, forNewUnit };
})();
