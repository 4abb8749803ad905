// What an answer could not read, and what it assumed, with a control to set each assumed fact.

import { h } from "../base/dom.js";
import { chosenField, spaced } from "../board/choices.js";
import { fields, stepperField } from "../controls/fields.js";
import { cardsField, referenceField } from "../controls/pickers.js";
import { bindAll } from "../model/binding.js";
import { nameOf, places } from "../model/cards.js";
import { currentQuestion, state } from "../model/store.js";
import { detailsOf } from "../question/steps.js";

export function caveats(answer, id) {
  return [unreadNotice(answer), assumptions(answer, id)];
}

export function unreadNotice({ unread }) {
  const items = unread.map(({ card, why }) => h("li", null, h("strong", null, card), `: ${why}.`));
  return (
    items.length > 0 && h("div.notice.warning", null, h("h3", null, "This answer may be wrong"), h("ul", null, items))
  );
}

export function assumptions({ assumed }, id) {
  const items = assumed.map((item, index) => {
    const controls = controlsFor(item, `${id}-assumed-${index}`);
    // The fact ends by naming its key, which a control makes needless.
    const fact = controls ? item.fact.replace(/; set `.*$/, "") : item.fact;
    return h(
      "li",
      { key: `${item.controller} ${item.card} ${item.key}` },
      h("p", null, h("strong", null, item.card), `: ${fact}.`),
      controls && fields(controls),
    );
  });
  return items.length > 0 && h("div.notice.assumed", null, h("h3", null, "Assumed"), h("ul", null, items));
}

function controlsFor(item, id) {
  const [key, name] = item.key.split(".");
  // A fact that a card asks of players may be about any of them.
  if (key === "facts" && item.on === "player") {
    return state.scenario.players.map((player) =>
      stepperField(`${player.name}: ${spaced(name)}`, bindAll([player], key, name)),
    );
  }
  const holders = holdersOf(item);
  if (!holders.length) return null;
  const binding = bindAll(holders, ...item.key.split("."));
  switch (key) {
    case "chosen":
      return chosenField(id, holders, name);
    case "commanders":
      return cardsField(id, `${item.controller}'s commander`, binding);
    case "command": // The card may be in any zone, so the board is the place to add it.
      return null;
    case "exiled":
      return cardsField(id, "Exiled with it", binding);
    case "attached_to":
    case "target":
      return referenceField(key === "target" ? "Target" : "Attached to", binding, {
        zones: ["battlefield"],
        players: true,
      });
    default:
      return stepperField(
        spaced(name ?? key),
        binding,
        key === "ability" || name === "level" ? { usual: 1, least: 1 } : {},
      );
  }
}

/** The parts of the scenario that take the key, and lack it. */
function holdersOf({ card, controller, key, on }) {
  const lacking = (objects) => objects.filter((object) => bindAll([object], ...key.split(".")).value == null);
  if (on === "player") return state.scenario.players.filter((player) => player.name === controller);
  if (on === "step") {
    const question = currentQuestion();
    const paying =
      question.do?.filter((step) => step.cast || step.activate || step.pay).flatMap(detailsOf) ??
      [question.can_pay ?? []].flat();
    const naming = paying.filter((details) => (details.card ?? details.source ?? "").endsWith(card));
    return lacking(naming.length ? naming : paying);
  }
  const effects = lacking(
    (state.scenario.effects ?? []).filter((effect) => effect.card === card && effect.controller === controller),
  );
  if (on === "effect" || effects.length) return effects;
  const named = places().filter(({ entry }) => [nameOf(entry), entry.copy_of].includes(card));
  const own = named.filter(({ player }) => player.name === controller);
  return lacking((own.length ? own : named).map(({ entry }) => entry));
}
