// SPDX-License-Identifier: GPL-3.0-or-later
// What the site's forms share: keeping answers on the phone, and handing over the finished text.
// It is loaded before each form's own script, which declares it as a global.

/* exported Forms */
const Forms = {
  /**
   * @param {string} key
   * @returns {any} What was saved under it, or null.
   */
  load(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {unknown} value Null forgets the key.
   */
  save(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Private browsing may refuse storage. A form works without it.
    }
  },

  /**
   * Calls back when another tab has saved under the key.
   * @param {string} key
   * @param {() => void} changed
   */
  watch(key, changed) {
    addEventListener("storage", (event) => {
      if (event.key === key || event.key === null) changed();
    });
  },

  /**
   * A page served without HTTPS has no clipboard API, and needs the older command.
   * @param {HTMLTextAreaElement} text
   * @returns {Promise<boolean>} Whether it worked.
   */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text.value);
      return true;
    } catch {
      text.select();
      return document.execCommand("copy");
    }
  },

  /**
   * @param {HTMLTextAreaElement} text
   * @returns {Promise<boolean>} Whether it worked.
   */
  share(text) {
    return navigator.share({ text: text.value }).then(
      () => true,
      () => false,
    );
  },
};
