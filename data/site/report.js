// SPDX-License-Identifier: GPL-3.0-or-later
// Turns a battle's form into the text that a player sends. It holds no rule: each field carries
// its own tag and limits, from core/output/site/report-form.c. docs/data-formats.md describes the code.

/* global Forms */

(() => {
  "use strict";

  const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const CHECK_DIGITS = 6;
  const DAY = 24 * 60 * 60 * 1000;
  const PHONES = 0xfffff;
  const CHAT_LENGTH = 2000;
  const WORDS_MARKS = 0xfffffff;

  /** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

  /**
   * What is kept of a form. It holds only the answers that the player gave, so that the rest follow
   * a form that is published anew.
   * @typedef {{ phone: number, revision: number, answers: Record<string, string | boolean> }} Draft
   */

  /**
   * Four bits to a digit, lowest first. The fifth bit says that more follow.
   * @param {number} number
   * @returns {string}
   */
  function encode(number) {
    return number < 16 ? DIGITS[number] : DIGITS[16 + (number % 16)] + encode(number >>> 4);
  }

  /**
   * The bytes of an account; none for any other field.
   * @param {Field} field
   */
  function bytesOf(field) {
    return new TextEncoder().encode(field instanceof HTMLTextAreaElement ? field.value.trim() : "");
  }

  /**
   * Five bits to a digit, highest first.
   * @param {Uint8Array} bytes
   */
  function encodeBytes(bytes) {
    const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
    return bits.replace(/.{1,5}/g, (five) => DIGITS[parseInt(five.padEnd(5, "0"), 2)]);
  }

  /**
   * FNV-1a, of ASCII.
   * @param {string} text
   */
  function hash(text) {
    let sum = 0x811c9dc5;
    for (const letter of text) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
    return sum >>> 0;
  }

  /** @param {string} digits */
  function check(digits) {
    const sum = hash(digits);
    return Array.from({ length: CHECK_DIGITS }, (_, i) => DIGITS[(sum >>> (5 * i)) & 31]).join("");
  }

  /**
   * @param {Field} field
   * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
   */
  function isTickable(field) {
    return field.type === "checkbox" || field.type === "radio";
  }

  /** @param {Field} field */
  function counts(field) {
    return !field.matches(":disabled") && (!isTickable(field) || field.checked);
  }

  /** @param {Field} field */
  function numberOf(field) {
    if (!counts(field)) return 0;
    if (field instanceof HTMLTextAreaElement) return bytesOf(field).length;
    if (field.dataset.plus) return field.value ? Number(field.value) + Number(field.dataset.plus) : 0;
    return field.type === "date" ? Date.parse(field.value) / DAY : Number(field.value);
  }

  /**
   * @param {Element} part
   * @returns {Field[]}
   */
  function listFields(part) {
    return Array.from(part.querySelectorAll("input, select, textarea[name]"));
  }

  /**
   * @param {Field} field
   * @returns {string} What it adds to the report's words, or "".
   */
  function say(field) {
    const { says = "", saysNot = "" } = field.dataset;

    if (field.matches(":disabled")) return "";
    if (isTickable(field)) return field.checked ? says : saysNot;
    if (!says || !numberOf(field)) return "";
    if (field instanceof HTMLTextAreaElement) return says;
    return `${says} ${field instanceof HTMLSelectElement ? field.selectedOptions[0].text : field.value}`;
  }

  /**
   * A line for each answer, except that all of a unit's share one.
   * @param {HTMLFormElement} form
   */
  function writeWords(form) {
    const lines = listFields(form).map((field) => {
      const unit = field.closest(".report-unit");
      if (!unit) return say(field);
      if (!field.closest(".report-fought") || !counts(field)) return "";

      const [name, ...tallies] = listFields(unit).map(say).filter(Boolean);
      return `${name}: ${tallies.join(", ") || form.dataset.unharmed}`;
    });
    return [form.dataset.title, ...lines].filter(Boolean).join("\n");
  }

  /**
   * The code ends with the facts that only the script knows. Those of the words let Orbat see that
   * they were edited, whatever a chat does to spacing and punctuation.
   * @param {HTMLFormElement} form
   * @param {Draft} draft
   */
  function writeReport(form, draft) {
    const words = writeWords(form);
    const letters = words.replace(/[^0-9A-Za-z]/g, "").toUpperCase();
    /** @type {Record<string, number>} */
    const facts = {
      phone: draft.phone,
      revision: draft.revision,
      length: letters.length,
      words: (hash(letters) % WORDS_MARKS) + 1,
      start: (hash(letters.slice(0, Number(form.dataset.startLength))) % WORDS_MARKS) + 1,
    };
    const digits = listFields(form)
      .map((field) => {
        const value = facts[field.dataset.fact ?? ""] ?? numberOf(field);
        return value > 0 ? encode(Number(field.dataset.tag)) + encode(value) + encodeBytes(bytesOf(field)) : "";
      })
      .join("");

    return `${words}\nORBAT-R1 ${(digits + check(digits)).replace(/.{1,8}/g, "$& ")}OVER`;
  }

  /**
   * @param {Draft} draft
   * @param {Field} field
   */
  function note(draft, field) {
    draft.revision++;
    if (!isTickable(field) || field.type === "radio") draft.answers[field.name] = field.value;
    else if (field.checked !== field.defaultChecked) draft.answers[field.name] = field.checked;
    else delete draft.answers[field.name];
  }

  /**
   * @param {HTMLFormElement} form
   * @param {Draft} draft
   * @param {Field} [typedIn] Left as it is, since it may be half typed.
   */
  function recall(form, draft, typedIn) {
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

    for (const field of listFields(form).filter((other) => other.name && other !== typedIn)) {
      const answer = draft.answers[field.name];

      if (field.type === "date") field.setAttribute("max", today);
      if (!isTickable(field)) field.value = String(answer ?? (field.type === "date" ? today : ""));
      else if (field.type === "radio") field.checked = answer === field.value;
      else field.checked = typeof answer === "boolean" ? answer : field.defaultChecked;
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }

  /**
   * Adds up the points of a force's units that fought, and insists on one.
   * @param {HTMLOutputElement} total
   */
  function addUp(total) {
    const force = total.closest("fieldset");
    const units = force ? listFields(force).filter((field) => field.dataset.points) : [];
    const ticked = units.filter(counts);

    total.value = String(
      ticked.reduce((sum, unit) => sum + Number(unit.dataset.points), Number(total.dataset.borrowed)),
    );
    units[0]?.setCustomValidity(ticked.length > 0 ? "" : total.dataset.none ?? "");
  }

  /**
   * Whether a unit that fought has lost its leader, or as many models as its field allows.
   * @param {Element} unit
   */
  function isDestroyed(unit) {
    return listFields(unit).some(
      (field) => /^(lost|leader)-/.test(field.name) && numberOf(field) >= Number(field.getAttribute("max") ?? 1),
    );
  }

  /**
   * Shows in an empty field what the enemy's losses come to, if the report gives them all. It is a
   * hint: Orbat works the figure out for itself.
   * @param {HTMLFormElement} form
   * @param {HTMLInputElement} field
   */
  function hintDestroyed(form, field) {
    const side = field.closest("fieldset")?.dataset.side;
    const enemies = Array.from(form.querySelectorAll(`[data-side]:not([data-side="${side}"])`));
    const points = enemies
      .flatMap((enemy) => Array.from(enemy.querySelectorAll(".report-unit")))
      .filter(isDestroyed)
      .reduce((sum, unit) => sum + Number(listFields(unit)[0].dataset.points), 0);

    field.placeholder = enemies.some((enemy) => enemy.matches(":disabled")) ? field.dataset.unknown ?? "" : String(points);
  }

  /**
   * Puts away the forces that the player is not reporting and the questions that do not arise, and
   * writes the text.
   * @param {HTMLFormElement} form
   * @param {HTMLTextAreaElement} text
   * @param {Draft} draft
   */
  function refresh(form, text, draft) {
    const fields = listFields(form);
    const authors = fields.filter((field) => field.name === "author");
    const author = authors.length > 0 ? authors.find(counts)?.value : "0";

    for (const part of form.querySelectorAll("fieldset")) {
      const { force, needs } = part.dataset;
      if (force) part.disabled = author !== "0" && author !== force;
      if (needs) part.disabled = !fields.some((field) => field.name === needs && numberOf(field) > 0);
      part.hidden = part.disabled;
    }
    form.querySelectorAll("output").forEach(addUp);
    for (const field of form.querySelectorAll("input")) if (field.dataset.unknown) hintDestroyed(form, field);
    text.value = form.checkValidity() ? writeReport(form, draft) : "";
    form.querySelector(".report-long")?.toggleAttribute("hidden", text.value.length <= CHAT_LENGTH);
  }

  /** @param {HTMLButtonElement} button */
  function step(button) {
    const field = button.parentElement?.querySelector("input");
    if (!field) return;

    const count = Math.round(Number(field.value)) + Number(button.dataset.step);
    field.value = String(Math.max(0, Math.min(count, Number(field.max))));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLTextAreaElement} text
   * @param {string} way
   * @returns {Promise<boolean>} Whether it worked. A browser does not tell whether it saved a file.
   */
  async function send(form, text, way) {
    if (way === "copy") return Forms.copy(text);
    if (way === "share") return Forms.share(text);

    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text.value, "\n"], { type: "text/plain" }));
    link.download = form.dataset.file ?? "";
    link.click();
    return true;
  }

  /** @param {HTMLFormElement} form */
  function start(form) {
    const text = /** @type {HTMLTextAreaElement | null} */ (form.querySelector(".report-send textarea"));
    const status = form.querySelector(".report-status");
    if (!text || !status) return;

    const key = form.dataset.key ?? "";
    /** @type {Draft} */
    let draft = { phone: 1 + Math.floor(Math.random() * PHONES), revision: 0, answers: {} };

    /**
     * Another tab may have saved since this one last looked, so a change is made to what is stored.
     * @param {Field} [changed]
     */
    const update = (changed) => {
      const stored = Forms.load(key);

      if (stored?.answers && stored.revision >= draft.revision) draft = stored;
      if (changed) {
        note(draft, changed);
        Forms.save(key, draft);
      }
      status.textContent = "";
      recall(form, draft, changed);
      refresh(form, text, draft);
    };

    for (const button of form.querySelectorAll("button")) {
      const way = button.dataset.send;
      button.hidden = way === "share" && !("share" in navigator);
      button.addEventListener("click", async () => {
        if (!way) step(button);
        else if (form.reportValidity())
          status.textContent = button.dataset[(await send(form, text, way)) ? "done" : "failed"] ?? "";
      });
    }
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", (event) => update(/** @type {Field} */ (event.target)));
    Forms.watch(key, update);
    update();
    form.hidden = false;
  }

  function startAll() {
    for (const form of document.forms) if (form.matches(".report-form")) start(form);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startAll);
  else startAll();
})();
