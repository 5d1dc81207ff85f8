// What a panel needs from the browser, and ipywidgets cannot do from the kernel. It only presses
// controls that are on the page, so a front end that runs no scripts still has all of them.
if (!window.ovilloPanels) {
  window.ovilloPanels = true;

  const DOUBLE_PRESS = 400; // milliseconds
  const MOVES = /^(Arrow|Home$|End$)/;
  const TYPED_IN = "input:not([type=checkbox]), textarea, select";
  const ACTS_ON_ENTER = `a, button, summary, ${TYPED_IN}`;

  const shown = (element) => element.getClientRects().length > 0 && !element.disabled;
  const visible = (panel, selector) => [...panel.querySelectorAll(selector)].filter(shown);

  // JupyterLab listens for keys on the document, so the body hears them first.
  function on(type, handle, capture = false) {
    const inPanel = (event) => {
      const panel = event.target.closest(".ovillo-panel");
      if (panel) handle(event, panel);
    };
    document.body.addEventListener(type, inPanel, capture);
  }

  // Keys. To the notebook, A and B insert a cell, X cuts this one and M turns it into text.

  on("keydown", (event, panel) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key?.length === 1 || MOVES.test(event.key)) event.stopPropagation();
    if (event.target.matches(TYPED_IN)) return;

    if (event.key === "Escape") {
      panel.closest(".jp-Cell")?.focus({ preventScroll: true });
    } else if (event.key === "Enter" && !event.shiftKey) {
      if (event.repeat) return event.preventDefault();
      if (event.target.matches(ACTS_ON_ENTER)) return;
      event.preventDefault();
      visible(panel, ".ovillo-onward")[0]?.click();
    } else if (/^[a-z]$/i.test(event.key) && !event.repeat) {
      const position = event.key.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
      const box = visible(panel, ".ovillo-options input")[position];
      box?.focus({ preventScroll: true });
      box?.click();
      box?.closest("label").scrollIntoView({ block: "nearest" });
    }
  });

  // Double presses. The second half would land on whatever the first half has put there.

  let pressedAt = -Infinity;
  let afterButton = false;

  function pressOnce(event) {
    const button = event.target.closest(".widget-button");
    const byKey = event.detail === 0;
    const again = byKey ? button && event.timeStamp - pressedAt < DOUBLE_PRESS : event.detail > 1;
    if (again && afterButton) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    [pressedAt, afterButton] = [event.timeStamp, Boolean(button)];
    button?.focus({ preventScroll: true });
  }
  on("click", pressOnce, true);

  // Page turns. The kernel gives the keyboard to a page that it has turned, and the panel is then
  // brought into view from its top. The page is drawn a moment later, hence the observer.

  function makeFocusable(_, panel) {
    for (const each of [panel, ...panel.querySelectorAll(".ovillo-page")]) each.tabIndex = -1;
  }
  on("focusin", makeFocusable);
  on("mousedown", makeFocusable, true); // so that after a click on its text, the keys are its own

  let pointing = false;
  on("mousedown", () => {
    pointing = true;
    setTimeout(() => (pointing = false));
  });

  function bringIntoView(panel) {
    const room = panel.closest(".jp-WindowedPanel-outer")?.clientHeight ?? window.innerHeight;
    panel.scrollIntoView({ block: panel.offsetHeight > room ? "start" : "nearest" });
  }

  on("focusin", ({ target }, panel) => {
    if (pointing || !target.matches(".ovillo-page")) return;
    const drawing = new ResizeObserver(() => bringIntoView(panel));
    drawing.observe(panel);
    const stop = () => drawing.disconnect();
    target.addEventListener("blur", stop, { once: true });
    panel.addEventListener("wheel", stop, { once: true, passive: true });
  });

  // A control that is hidden while it has the keyboard, as when time runs out, hands it on.

  let watching;
  on("focusin", ({ target }, panel) => {
    watching?.disconnect();
    watching = new MutationObserver(() => {
      if (shown(target) || ![target, document.body].includes(document.activeElement)) return;
      (visible(panel, ".ovillo-page")[0] ?? panel).focus();
    });
    watching.observe(panel, { subtree: true, childList: true, attributes: true });
  });

  // A click on a chart is a click on the slider beneath it, at the same distance from the left.

  on("click", ({ target, clientX }, panel) => {
    const track = target.closest(".ovillo-plot") && panel.querySelector(".noUi-base");
    if (!track) return;
    const clientY = track.getBoundingClientRect().top;
    track.dispatchEvent(new MouseEvent("mousedown", { clientX, clientY, buttons: 1 }));
    track.querySelector("[role=slider]").focus({ preventScroll: true });
  });

  // A slider's handle comes with no name, and gives its position in place of the option chosen.

  function nameSliders() {
    for (const slider of document.querySelectorAll(".ovillo-panel .widget-slider")) {
      const handle = slider.querySelector("[role=slider]");
      handle?.setAttribute("aria-label", slider.querySelector(".widget-label").textContent);
      handle?.setAttribute("aria-valuetext", slider.querySelector(".widget-readout").textContent);
    }
  }

  let naming;
  new MutationObserver(() => {
    cancelAnimationFrame(naming);
    naming = requestAnimationFrame(nameSliders);
  }).observe(document.body, { subtree: true, childList: true });
  nameSliders();
}
