import { createForge } from "pcg-forge";

const forge = createForge();
const form = document.querySelector("form");
const problem = document.querySelector("[role=alert]");

function cardOf(item) {
  const card = document.querySelector("template").content.firstElementChild.cloneNode(true);
  card.dataset.rarity = item.rarity;
  card.querySelector("h2").textContent = item.name;
  card.querySelector(".kind").textContent = `${item.rarity} ${item.subtype}`.replaceAll("_", " ");
  card.querySelector(".description").textContent = item.description;
  for (const [stat, amount] of Object.entries(item.stats)) {
    const row = card.querySelector("ul").appendChild(document.createElement("li"));
    row.textContent = `${amount} ${stat.replaceAll("_", " ")}`;
  }
  return card;
}

async function openChest() {
  try {
    const { resources } = await forge.generate("items", {
      seed: form.elements.seed.value,
      config: { quantity: 3, level_requirement: form.elements.level.valueAsNumber },
      vary: { rarity: { common: 5, rare: 3, epic: 2 } },
    });
    document.querySelector("main").replaceChildren(...resources.map(cardOf));
    problem.textContent = "";
  } catch (error) {
    problem.textContent = error.message;
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  openChest();
});
await openChest();
