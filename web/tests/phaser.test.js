import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { withTab } from "./browser.js";
import { generate, readJson } from "./desktop.js";

const PHASER = fileURLToPath(new URL("../node_modules/phaser/dist/phaser.min.js", import.meta.url));

/** Runs in the page. Pushes a player north until something stops it, and then along the solution. */
function walk(picture) {
  const { Phaser } = window;
  return new Promise((done) => {
    function preload() {
      this.load.tilemapTiledJSON("map", "level.tmj");
      this.load.image("tiles", picture);
    }
    function create() {
      const map = this.make.tilemap({ key: "map" });
      const layer = map.createLayer("maze", map.addTilesetImage(map.tilesets[0].name, "tiles"));
      const objects = (name) => map.getObjectLayer(name).objects;
      const walls = this.physics.add.staticGroup(
        objects("walls").map(({ x, y, width, height }) => this.add.zone(x, y, width, height).setOrigin(0)),
      );
      const [start, goal, solution] = objects("ends");
      const player = this.physics.add.existing(this.add.zone(start.x, start.y, map.tileWidth / 2, map.tileWidth / 2));
      let bumps = 0;
      this.physics.add.collider(player, walls, () => bumps++);
      const { world } = this.physics;
      const push = (x, y) => {
        const { center } = player.body;
        player.body.setVelocity(60 * Math.sign(x - center.x), 60 * Math.sign(y - center.y));
        world.step(1 / 60);
        world.postUpdate();
      };
      const goTo = (x, y) => {
        const isThere = () => player.body.center.x === x && player.body.center.y === y;
        for (let step = 0; step < map.heightInPixels && !isThere(); step++) push(x, y);
        return isThere();
      };
      const leavesTheMap = goTo(start.x, -map.tileWidth);
      const stoppedByWall = bumps > 0;
      player.body.reset(start.x, start.y);
      bumps = 0;
      const rooms = new Set();
      for (const { x, y } of solution.polyline) {
        goTo(solution.x + x, solution.y + y);
        const inside = (room) => Phaser.Geom.Rectangle.ContainsPoint(room, player.body.center);
        objects("rooms").filter(inside).forEach((room) => rooms.add(room));
      }
      const arrived = player.body.center.equals(goal);
      const roles = [...rooms].map((room) => room.properties.find(({ name }) => name === "role").value);
      done({ isDrawn: layer.getTilesWithin().some((tile) => tile.index > 0), leavesTheMap, stoppedByWall, bumps, arrived, first: roles[0], last: roles.at(-1) });
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, physics: { default: "arcade" }, scene: { preload, create } });
  });
}

for (const look of ["tiles=bricks&corridor=2", "tiles=dungeon"]) {
  test(`in Phaser, a player walks through the rooms and not through the walls: ${look}`, () =>
    withTab({}, async ({ page, site }) => {
      const map = generate(`size=24x14&seed=3&rooms=6&keys=2&solution&${look}`, "level.tmj");
      await page.route(`${site}game/*`, (route) => {
        const name = route.request().url().split("/").pop();
        const body = '<!doctype html><link rel="icon" href="data:,">';
        return route.fulfill(name ? { path: join(dirname(map), name) } : { contentType: "text/html", body });
      });
      await page.goto(`${site}game/`);
      await page.addScriptTag({ path: PHASER });
      assert.deepEqual(await page.evaluate(walk, readJson(map).tilesets[0].image), {
        isDrawn: true,
        leavesTheMap: false,
        stoppedByWall: true,
        bumps: 0,
        arrived: true,
        first: "start",
        last: "goal",
      });
    }));
}
