// SPDX-License-Identifier: GPL-3.0-or-later
// Builds each force's orders form in place of its list of prices, and keeps the picks on the phone.

/* global Forms, Rows, Sums */

(() => {
  "use strict";

  const { make, button, row } = Rows;
  const { say, typeOf } = Sums;
  const COLUMNS = 32; // Of text, on a narrow phone.
  const MOST_SUPPLY = 50; // As often as one line may repeat an order.

  /**
   * Picks made before the force changed are forgotten. Those from a newer page are left alone.
   * @param {Force} force
   * @returns {Picks}
   */
  function recall(force) {
    const kept = Forms.load(force.key);
    if (kept?.stamp === force.stamp) return kept.picks;
    if (kept && kept.edition < force.edition) Forms.save(force.key, null);
    return Sums.noPicks();
  }

  /** @type {(force: Force, picks: Picks) => void} */
  function remember({ key, stamp, edition }, picks) {
    Forms.save(key, { stamp, edition, picks });
  }

  /** @type {(type: Type) => HTMLElement} */
  const symbol = (type) => make("i", `symbol symbol-${type.symbol}`);

  /** @type {(problems: Problem[]) => HTMLElement[]} */
  const listProblems = (problems) => problems.map(({ text }) => make("p", "orders-problem", text));

  /**
   * The way out of a lack of supply, where the player meets it.
   * @type {(desk: Desk, owner: string) => HTMLElement | ""}
   */
  function raiseButton(desk, owner) {
    if (!desk.force.usesRp) return "";

    const { requisition, supply } = desk.force;
    const element = button("orders-raise", `${say("raise")} · ${say("inRp", requisition)}`, () =>
      desk.change((picks) => picks.supply++),
    );

    desk.show(element, () => {
      const lacks = desk.totals.problems.some(
        (problem) => problem.owner === owner && problem.kind === "supply",
      );
      element.hidden =
        !lacks ||
        supply.why !== undefined ||
        desk.totals.rp < requisition ||
        desk.picks.supply >= MOST_SUPPLY;
    });
    return element;
  }

  /**
   * A unit, folded, over its own orders and what is wrong with them. Its rows are made on first need.
   * @type {(desk: Desk, key: string, type: Type, about: string, makeRows: () => HTMLElement[], unit: Unit | null) => HTMLElement}
   */
  function card(desk, key, type, about, makeRows, unit) {
    const name = make("b");
    const xp = make("b", "orders-xp");
    const cost = make("small");
    const lines = make("div", "orders-lines");
    const heading = make(
      "summary",
      "",
      symbol(type),
      make("span", "name", name, make("small", "", about)),
      make("span", "orders-means", xp, cost),
    );
    const fold = make("details", "", heading);
    const element = make("div", "orders-unit", fold, lines, raiseButton(desk, key));

    element.dataset.unit = key;
    heading.addEventListener("click", (event) => {
      event.preventDefault();
      if (fold.children.length === 1) fold.append(...makeRows());
      fold.open = !fold.open;
      desk.change(() => {});
    });
    desk.show(element, () => {
      const result = desk.totals.units.get(key);
      const own = desk.totals.lines.filter((line) => line.owner === key);
      name.textContent = result?.name || unit?.name || type.name;
      xp.textContent = unit?.skills && result ? say("xp", result.xp) : "";
      xp.classList.toggle("spendable", unit?.canSpend === true && result?.xp === unit.states["0,0,0"]?.xp);
      cost.textContent = result ? say("points", result.cost) : "";
      element.classList.toggle("removed", !result);
      element.classList.toggle("picked", own.length > 0);
      lines.replaceChildren(
        ...own.map((line) => make("p", "", line.text)),
        ...listProblems(desk.totals.problems.filter((problem) => problem.owner === key)),
      );
    });
    return element;
  }

  /** @type {(desk: Desk, unit: NewUnit) => HTMLElement} */
  function newUnitCard(desk, unit) {
    const type = typeOf(unit.type);
    const drop = button("orders-drop", say("drop"), () => {
      element.remove();
      desk.change((picks) => {
        picks.added = picks.added.filter(({ key }) => key !== unit.key);
        picks.muster = Rows.toggle(picks.muster, unit.key, 0);
      });
    });
    const about = type.estimate ? `${type.name} · ${say("estimate")}` : type.name;
    const element = card(desk, unit.key, type, about, () => [...Rows.forNewUnit(desk, unit), drop], null);
    return element;
  }

  /** @type {(type: Type) => number[]} */
  const startingKit = (type) => type.options.map((option) => option.start);

  /** @type {(desk: Desk, id: string) => NewUnit} */
  function proposeUnit({ force, picks, totals }, id) {
    const type = typeOf(id);
    const names = [...force.units, ...totals.units.values()].map((unit) => Sums.fold(unit.name));
    let number = 1;
    let key = 1;

    while (names.includes(Sums.fold(`${type.name} ${number}`))) number++;
    while (picks.added.some((unit) => unit.key === `new-${key}`)) key++;
    return {
      key: `new-${key}`,
      type: id,
      start: 0,
      men: type.men,
      kit: startingKit(type),
      name: `${type.name} ${number}`,
    };
  }

  /** @type {(desk: Desk) => HTMLElement[]} */
  function newUnits(desk) {
    const cards = make("div", "orders-cards", ...desk.picks.added.map((unit) => newUnitCard(desk, unit)));
    const search = make("input", "orders-search");
    const found = make("div", "orders-found");

    /** @param {{type: string, why?: string}} entry */
    function offer({ type: id, why }) {
      const type = typeOf(id);
      const cost = type.starts[0].costs[0] + Sums.priceOf(type, type.men, startingKit(type));
      const lacking = cost - desk.totals.supply;
      const element = button("orders-row", "", () => {
        const unit = proposeUnit(desk, id);
        desk.change((picks) => picks.added.push(unit));
        const added = cards.appendChild(newUnitCard(desk, unit));
        search.value = "";
        found.replaceChildren();
        added.querySelector("summary")?.click();
        added.querySelector("summary")?.focus({ preventScroll: true });
        added.scrollIntoView({ block: "nearest" });
      });
      const reason = make("small", "orders-why", why ?? (lacking > 0 ? say("lacksSupply", lacking) : ""));

      element.disabled = why !== undefined;
      element.append(
        symbol(type),
        make("span", "", type.name, make("small", "", type.starts[0].title), reason),
        make("b", "", say("points", cost)),
      );
      return element;
    }

    function find() {
      /** @type {(text: string) => string} */
      const squeeze = (text) => Sums.fold(text).replace(/[^\p{L}\p{N}]/gu, "");
      const words = Sums.fold(search.value).split(" ");
      const matches = desk.force.list.filter((entry) => {
        const { name, aliases, kind, starts, options } = typeOf(entry.type);
        const text = Sums.fold(
          [
            name,
            kind,
            ...starts.flatMap((start) => start.says),
            ...options.map((option) => option.name),
          ].join(" "),
        );
        const called = aliases.some((alias) => squeeze(alias).startsWith(squeeze(search.value)));
        return starts.length > 0 && (called || words.every((word) => text.includes(word)));
      });
      /** @type {(entry: {type: string}) => number} */
      const byName = (entry) =>
        Number(words.every((word) => Sums.fold(typeOf(entry.type).name).includes(word)));

      matches.sort((a, b) => byName(b) - byName(a));
      found.replaceChildren(
        ...(matches.length ? matches.map(offer) : [make("p", "orders-row", say("noMatch"))]),
      );
    }

    Object.assign(search, { type: "search", placeholder: say("search"), autocomplete: "off" });
    search.setAttribute("aria-label", say("search"));
    search.addEventListener("focus", find);
    search.addEventListener("input", find);
    desk.show(found, () => found.hasChildNodes() && find());
    return [cards, search, found];
  }

  /** @type {(desk: Desk) => HTMLElement[]} */
  function muster(desk) {
    const { force } = desk;
    const list = make("div");
    const warnings = make("div", "orders-warnings");
    const waiting = force.units.filter((unit) => unit.waiting).map((unit) => String(unit.id));
    const ready = () => [...desk.totals.units.keys()].filter((key) => !waiting.includes(key));
    const all = row(desk, {
      title: say("all"),
      tick: true,
      offered: () => ready().length > 1,
      get: () => Number(desk.totals.dice === ready().length),
      set: (picks, wanted) => (picks.muster = wanted ? ready() : []),
      note: () => [],
    });
    /** @type {Map<string, HTMLInputElement>} */
    const boxes = new Map();

    /** @type {(entry: [string, Result]) => HTMLElement} */
    function tickFor([key, { name, cost }]) {
      const box = boxes.get(key) ?? make("input");
      const note = make("small", "", waiting.includes(key) ? say("waiting") : "");

      boxes.set(key, box);
      Object.assign(box, {
        type: "checkbox",
        checked: desk.picks.muster.includes(key),
        disabled: waiting.includes(key),
      });
      box.onchange = () =>
        desk.change((picks) => (picks.muster = Rows.toggle(picks.muster, key, Number(box.checked))));
      return make(
        "label",
        `orders-row${box.checked ? " picked" : ""}`,
        make("span", "", name, note),
        make("small", "", say("points", cost)),
        box,
      );
    }

    desk.show(list, () => {
      const { units, points, dice } = desk.totals;
      const focused = [...boxes.values()].find((box) => box === document.activeElement);

      list.replaceChildren(...[...units].map(tickFor));
      focused?.focus({ preventScroll: true });
      warnings.replaceChildren(
        make("p", "", force.points && points > force.points ? say("overPoints", points - force.points) : ""),
        make("p", "", force.dice && dice > force.dice ? say("overDice", dice - force.dice) : ""),
      );
    });
    return [make("div", "orders-unit orders-muster", all, list), warnings];
  }

  /**
   * One region can be ticked, so another takes its place.
   * @type {(desk: Desk) => HTMLElement[]}
   */
  function attack(desk) {
    const { targets = [], declared } = desk.force;
    const rows = targets.map(({ name, about }) =>
      row(desk, {
        title: name,
        tick: true,
        get: (picks) => Number(picks.attack === name),
        set: (picks, wanted) => (picks.attack = wanted ? name : undefined),
        note: () => [about],
      }),
    );

    if (rows.length === 0) return [];
    return [
      make("h3", "", say("attack")),
      ...(declared ? [make("p", "", declared)] : []),
      make("div", "orders-unit orders-attack", ...rows),
    ];
  }

  /** @type {(desk: Desk, replace: (picks: Picks) => void, cleared?: Picks) => HTMLElement} */
  function sending(desk, replace, cleared) {
    const text = make("textarea");
    const problems = make("div");
    const status = make("p", "orders-status");
    const copy = button("orders-copy", say("copy"), async () => {
      status.textContent = say((await Forms.copy(text)) ? "copied" : "notCopied");
    });
    const share = button("", say("share"), () => Forms.share(text));
    const restores = () => cleared !== undefined && desk.totals.lines.length === 0;
    const clear = button("orders-clear", "", () => replace(cleared && restores() ? cleared : Sums.noPicks()));

    Object.assign(text, { readOnly: true, placeholder: say("empty") });
    text.setAttribute("aria-label", say("send"));
    status.setAttribute("role", "status");
    share.hidden = !("share" in navigator);
    desk.show(problems, () => {
      const named = desk.totals.problems.map((problem) => {
        const name = desk.totals.units.get(problem.owner)?.name;
        return { ...problem, text: name ? `${name}: ${problem.text}` : problem.text };
      });

      problems.replaceChildren(...listProblems(named));
      text.value = Sums.write(desk.force, desk.totals);
      text.hidden = named.length > 0;
      text.rows = Math.max(
        2,
        text.value.split("\n").reduce((rows, line) => rows + Math.ceil(line.length / COLUMNS), 0),
      );
      copy.disabled = share.disabled = text.value === "";
      clear.textContent = say(restores() ? "restore" : "clear");
      clear.hidden = desk.totals.lines.length === 0 && !restores();
      status.textContent = "";
    });
    return make(
      "div",
      "orders-send",
      problems,
      text,
      make("div", "orders-buttons", copy, share),
      status,
      clear,
    );
  }

  /**
   * Stays under the thumb, and leads to the first problem or else to the finished text.
   * @type {(desk: Desk, form: HTMLElement) => HTMLElement}
   */
  function tally(desk, form) {
    const figures = make("dl");
    const onward = button("", "", () =>
      form.querySelector(".orders-problem, .orders-buttons")?.scrollIntoView({ block: "center" }),
    );

    /** @type {(label: string, value: number, limit: number) => HTMLElement} */
    function figure(label, value, limit) {
      const over = limit ? value > limit : value < 0;
      const number = make(
        "dd",
        "",
        make("span", `orders-${label}`, String(value)),
        make("small", "", limit ? `/${limit}` : ""),
      );
      return make("div", over ? "over" : "", make("dt", "", say(label)), number);
    }

    desk.show(figures, () => {
      const { rp, supply, points, dice, lines, problems } = desk.totals;
      figures.replaceChildren(
        desk.force.usesRp ? figure("rp", rp, 0) : "",
        figure("supply", supply, 0),
        figure("musterPoints", points, desk.force.points),
        figure("dice", dice, desk.force.dice),
      );
      onward.textContent = say(problems.length ? "mend" : "review");
      onward.disabled = lines.length === 0;
    });
    return make("div", "orders-tally", figures, onward);
  }

  /**
   * @param {HTMLElement} form
   * @param {Force} force
   * @param {Picks} picks
   * @param {Picks} [cleared] What Start Again has just put away.
   */
  function build(form, force, picks, cleared) {
    /** @type {[Element, () => void][]} */
    const views = [];
    /** @type {Desk} */
    const desk = {
      force,
      picks,
      totals: Sums.work(force, picks),
      show: (element, update) => views.push([element, update]),
      change(edit) {
        const before = JSON.stringify(picks);
        edit(picks);
        if (JSON.stringify(picks) !== before) remember(force, picks);
        desk.totals = Sums.work(force, picks);
        for (const [element, update] of views)
          if (element.isConnected && !element.closest("details:not([open])")) update();
      },
    };

    /** @param {Picks} others */
    function replace(others) {
      remember(force, others);
      build(form, force, others, cleared === others ? undefined : picks);
      /** @type {HTMLElement} */ (form.querySelector(".orders-clear")).focus();
    }

    /** @type {() => HTMLElement} */
    const supply = () =>
      row(desk, {
        title: say("raise"),
        most: () => MOST_SUPPLY,
        get: (picks) => picks.supply,
        set: (picks, count) => (picks.supply = count),
        note: () => [say("inRp", force.requisition), force.supply.step > 0 && say("adds", force.supply.step)],
      });
    const units = force.units.map((unit) =>
      card(desk, String(unit.id), typeOf(unit.type), unit.about, () => Rows.forUnit(desk, unit), unit),
    );

    form.replaceChildren(
      force.usesRp ? make("div", "orders-unit", supply()) : "",
      ...attack(desk),
      ...(units.length ? [make("h3", "", say("units")), make("div", "orders-cards", ...units)] : []),
      make("h3", "", say("newUnits")),
      ...newUnits(desk),
      make("h3", "", say("muster")),
      ...muster(desk),
      make("h3", "", say("send")),
      sending(desk, replace, cleared),
      tally(desk, form),
    );
    desk.change(() => {});
  }

  /**
   * The form is built when it is unfolded, which it is from the start if there are picks.
   * @param {HTMLDetailsElement} fold
   */
  function start(fold) {
    /** @type {Force} */
    const force = Sums.read(fold.dataset.force ?? "");
    const form = make("div", "orders-form");
    const rebuild = () => fold.open && build(form, force, recall(force));

    fold.querySelector(".orders-plain")?.replaceWith(form);
    fold.open = Sums.work(force, recall(force)).lines.length > 0;
    fold.addEventListener("toggle", () => form.hasChildNodes() || rebuild());
    Forms.watch(force.key, () => (form.replaceChildren(), rebuild()));
    rebuild();
  }

  for (const fold of document.querySelectorAll("details")) if (fold.matches(".orders")) start(fold);
})();
