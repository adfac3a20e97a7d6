// Nothing that is sent to the server is dropped unsaid.
{
  const PATIENCE = 4000; // milliseconds
  const NOT_SENT = "Not sent: there is no connection to Peril. Try again when it is back.";
  const UNHEARD = "Peril has not replied, so that may not have arrived. Check, and try again.";
  const awaited = `awaited ${location.pathname}`;
  let timer;

  const warn = (text) => {
    document.querySelector(".unsent")?.remove();
    if (!text) return;
    const warning = Object.assign(document.createElement("div"), { className: "unsent problem", role: "alert" });
    warning.append(text);
    document.body.append(warning);
  };

  // A connection can be dead for a while before the browser knows, so each use asks for a reply.
  const check = (event) => {
    if (!window.did_handshake) return;
    if (socket.connected) {
      sessionStorage[awaited] = UNHEARD;
      timer ??= setTimeout(warn, PATIENCE, UNHEARD);
      if (!navigator.onLine) warn(UNHEARD);
      setTimeout(emitEvent, 0, "anyone-there");
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
      event.target.closest("[data-instant]")?.reset();
      warn((sessionStorage[awaited] = NOT_SENT));
    }
  };

  peril.heard = () => {
    timer = clearTimeout(timer);
    delete sessionStorage[awaited];
    warn("");
  };

  // The GM has quit, so there is nothing to reconnect to.
  peril.stopped = () => {
    socket.io.reconnection(false);
    delete sessionStorage[awaited];
    const notice = Object.assign(document.createElement("main"), { className: "stopped", tabIndex: -1 });
    notice.innerHTML = "<h1>Peril has stopped</h1><p>Your games are saved. You can close this tab.</p>";
    document.body.append(notice);
    notice.focus();
  };

  addEventListener("submit", check, true);
  addEventListener("click", (click) => click.target.closest("[data-sends]") && check(click), true);
  addEventListener("input", (input) => input.target.closest("[data-instant]") && check(input), true);

  // After a long gap, the page loads itself afresh.
  addEventListener("DOMContentLoaded", () => {
    if (sessionStorage[awaited] && performance.getEntriesByType("navigation")[0].type === "reload") {
      warn(sessionStorage[awaited]);
    }
    delete sessionStorage[awaited];
  });
}
