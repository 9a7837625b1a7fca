// SPDX-License-Identifier: GPL-3.0-or-later
// Makes Back keep the reader's place in the one-file site. Left to itself, a browser may go to the
// top of the page that the address names.

(() => {
  "use strict";

  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a[href^='#']"))
      history.replaceState({ place: scrollY }, "");
  });
  addEventListener("hashchange", () => {
    if (!history.state) return;
    scrollTo(0, history.state.place);
    history.replaceState(null, "");
  });
})();
