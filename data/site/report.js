// SPDX-License-Identifier: GPL-3.0-or-later
// Turns a battle's form into the text that a player sends. It holds no rule: each field carries
// its own tag and limits, from core/output/site/report-form.c. docs/data-formats.md describes the code.

(() => {
  "use strict";

  const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const CHECK_DIGITS = 6;

  /**
   * Four bits to a digit, lowest first. The fifth bit says that more follow.
   * @param {number} number
   * @returns {string}
   */
  function encode(number) {
    return number < 16 ? DIGITS[number] : DIGITS[16 + (number % 16)] + encode(number >>> 4);
  }

  /** @param {string} digits */
  function check(digits) {
    let hash = 0x811c9dc5;
    for (const digit of digits) hash = Math.imul(hash ^ digit.charCodeAt(0), 0x01000193);
    return Array.from({ length: CHECK_DIGITS }, (_, i) => DIGITS[(hash >>> (5 * i)) & 31]).join("");
  }

  /** @param {HTMLInputElement} field */
  function isTicked(field) {
    return field.type === "checkbox" || field.type === "radio";
  }

  /** @param {HTMLInputElement} field */
  function counts(field) {
    return !field.matches(":disabled") && (field.checked || !isTicked(field));
  }

  /** @param {HTMLFormElement} form */
  function listFields(form) {
    return Array.from(form.querySelectorAll("input"));
  }

  /** @param {HTMLFormElement} form */
  function writeReport(form) {
    const fields = listFields(form).filter(counts);
    const digits = fields
      .filter((field) => Number(field.value) > 0)
      .map((field) => encode(Number(field.dataset.tag)) + encode(Number(field.value)))
      .join("");
    const groups = (digits + check(digits)).replace(/.{1,8}/g, "$& ");
    const words = fields.map((field) => field.dataset.says).filter(Boolean);

    return [form.dataset.title, ...words, `ORBAT-R1 ${groups}OVER`].join("\n");
  }

  /**
   * What a field is remembered by. The radio buttons of one question share a name.
   * @param {HTMLInputElement} field
   */
  function keyOf(field) {
    return field.type === "radio" ? `${field.name}-${field.value}` : field.name;
  }

  /** @param {HTMLFormElement} form */
  function remember(form) {
    const answers = listFields(form)
      .filter((field) => field.name)
      .map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]);

    try {
      localStorage.setItem(form.dataset.key ?? "", JSON.stringify(Object.fromEntries(answers)));
    } catch {
      // Private browsing may refuse storage. The form works without it.
    }
  }

  /** @param {HTMLFormElement} form */
  function recall(form) {
    /** @type {Record<string, unknown>} */
    let answers;
    try {
      answers = JSON.parse(localStorage.getItem(form.dataset.key ?? "") ?? "null") ?? {};
    } catch {
      return;
    }

    for (const field of listFields(form)) {
      const answer = answers[keyOf(field)];
      if (typeof answer === "boolean") field.checked = answer;
      else if (typeof answer === "string" && field.type === "number") field.value = answer;
    }
  }

  /**
   * Puts away the forces that the player is not reporting and the units that did not fight, and
   * writes the text.
   * @param {HTMLFormElement} form
   * @param {HTMLTextAreaElement} text
   */
  function refresh(form, text) {
    const fields = listFields(form);
    const authors = fields.filter((field) => field.name === "author");
    const author = authors.length > 0 ? authors.find((field) => field.checked)?.value : "0";

    for (const part of form.querySelectorAll("fieldset")) {
      const { force, needs } = part.dataset;
      if (force) part.disabled = author !== "0" && author !== force;
      if (needs) part.disabled = !fields.some((field) => field.name === needs && field.checked);
      part.hidden = part.disabled;
    }
    text.value = form.checkValidity() ? writeReport(form) : "";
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
   * A page served without HTTPS has no clipboard API, and needs the older command.
   * @param {HTMLTextAreaElement} text
   */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text.value);
      return true;
    } catch {
      text.select();
      return document.execCommand("copy");
    }
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLTextAreaElement} text
   * @param {string} way
   * @returns {Promise<boolean>} Whether it worked.
   */
  async function send(form, text, way) {
    if (way === "copy") return copy(text);
    if (way === "share")
      return navigator.share({ text: text.value }).then(
        () => true,
        () => false,
      );

    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text.value, "\n"], { type: "text/plain" }));
    link.download = form.dataset.file ?? "";
    link.click();
    return true;
  }

  /** @param {HTMLFormElement} form */
  function start(form) {
    const text = form.querySelector("textarea");
    const status = form.querySelector(".report-status");
    if (!text || !status) return;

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
    form.addEventListener("input", () => {
      status.textContent = "";
      remember(form);
      refresh(form, text);
    });

    recall(form);
    refresh(form, text);
    form.hidden = false;
  }

  function startAll() {
    for (const form of document.forms) if (form.matches(".report-form")) start(form);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startAll);
  else startAll();
})();
