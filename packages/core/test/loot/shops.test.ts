import { expect, test } from "vitest";
import { fieldEffects, forge, make, mean } from "../../../../test/support/kind-suite";

const { resources, related } = await forge.generate("world", { seed: "market", config: { size: "small" } });
const cast = [...resources, ...related];
const town = cast.findLast(({ kind, type }) => kind === "place" && ["town", "village"].includes(type));
const price = ({ stock }) => mean(stock, (ware) => ware.price);

fieldEffects("shop", {
  trade: { from: "provisions", to: "weapons", quantity: 4, raises: price },
  level: { from: 2, to: 30, quantity: 4, with: { trade: "weapons" }, raises: price },
  place: { to: town.name, quantity: 8, request: { cast }, raises: (shop) => shop.place_id === town.id },
  wares: { from: 2, to: 9, quantity: 2, raises: (shop) => shop.stock.length },
  genre: { to: "modern", quantity: 8, with: { trade: "medicine" }, raises: ({ name }) => /Pharmacy|Drugs/.test(name) },
});

test.each(["fantasy", "scifi", "horror", "modern", "post_apocalyptic"])(
  "20 %s shops repeat no sentence",
  async (genre) => {
    const { resources, related } = await forge.generate("shop", {
      seed: genre,
      config: { genre, quantity: 20, wares: 1 },
    });
    const sentences = resources.flatMap(({ description, keeper_id }) =>
      description.replaceAll(related.find(({ id }) => id === keeper_id).name, "X").split(/(?<=\.) /),
    );
    expect(sentences.filter((one, i) => sentences.indexOf(one) !== i)).toEqual([]);
  },
);

test("a town's shops charge less for what it makes than for what it lacks", async () => {
  const priceWith = async (goods) => {
    const changed = cast.map((one) => (one === town ? { ...town, makes: "salt", lacks: "water", ...goods } : one));
    return price((await make("shop", { trade: "weapons", place: town.id }, { cast: changed }))[0]);
  };
  const usual = await priceWith({});
  expect((await priceWith({ makes: "weapons" })) / usual).toBeCloseTo(0.8, 1);
  expect((await priceWith({ lacks: "weapons" })) / usual).toBeCloseTo(1.4, 1);
});
