<!-- The scenario's start, on which robots are placed and dragged. Every change is made to the text. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trash from '@lucide/svelte/icons/trash';
  import { Battle, type Point, type Scenario, type Wall } from '@robotwar/core';
  import { hasTeams, lineupOf, WallMap } from '@robotwar/core/internal/model';
  import { checkScenario } from '@robotwar/core/internal/scenario';
  import * as edits from '../../documents/scenario-edits.ts';
  import type { Camera } from '../../field/camera.ts';
  import Field from '../../field/Field.svelte';
  import { badgesOf } from '../../field/looks.ts';
  import type { Painter } from '../../field/painter.ts';
  import { notices } from '../../platform/notices.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';

  const NEW_TEAMS = ['Red', 'Blue', 'Green', 'Yellow'];

  const { scenario, brush }: { scenario: Scenario; brush: string | undefined } = $props();
  let newWall: Wall | undefined = $state.raw();
  const walls = $derived(WallMap.of(scenario));
  const lineup = $derived(hasTeams(scenario) ? lineupOf(scenario) : undefined);
  const { teams = [] } = $derived(scenario);
  const teamNames = $derived(new Set([...teams.map(({ name }) => name), ...NEW_TEAMS]));
  let picked: { index: number; name?: string } = $state.raw({ index: -1 });
  let target: Point | undefined = $state.raw();
  const names = $derived(scenario.robots.map(({ name }) => name));
  const selected = $derived(edits.indexAfterEdit(picked.name ?? '', picked.index, names));
  const isStale = $derived(lineUp.report.scenario === undefined);
  const robot = $derived(isStale ? undefined : scenario.robots[selected ?? -1]);

  /** Where this seed puts each robot. Types play no part in that. */
  const places = $derived.by(() => {
    const robots = scenario.robots.map((each) => ({ ...each, type: 'Madbot' }));
    const battle = new Battle({ ...scenario, robots }, { seed: workspace.session.seed });
    return battle.snapshot().robots.map(({ position }) => position!);
  });

  const isFree = ({ x, y }: Point) =>
    !walls?.has(x, y) && !scenario.robots.some((each) => each.x === x && each.y === y);

  function wallBetween(a: Point, b: Point): Wall {
    const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
    return { left, top: Math.min(a.y, b.y), right, bottom: Math.max(a.y, b.y) };
  }

  function change<Rest extends unknown[]>(
    edit: (text: string, types: typeof lineUp.standIns, ...rest: Rest) => string,
    ...rest: Rest
  ) {
    const text = edit(lineUp.scenario.text, lineUp.standIns, ...rest);
    const { diagnostics } = checkScenario(text, lineUp.standIns);
    const problem = diagnostics.find(({ severity }) => severity === 'error');
    if (problem) notices.complain(`Nothing was changed, because then ${problem.message}.`);
    else workspace.edit(lineUp.scenario, { text });
  }

  function select(index = -1) {
    picked = { index, name: lineUp.report.scenario?.robots[index]?.name };
  }

  function tap(pixel: Point, camera: Camera) {
    if (isStale) return;
    const cell = camera.cellAt(pixel);
    select(camera.pointNear(pixel, places));
    if (selected !== undefined || !cell) return;
    if (!brush && walls?.has(cell.x, cell.y)) return change(edits.removeWall, cell);
    if (!brush) return change(edits.addWall, wallBetween(cell, cell));
    if (!isFree(cell)) return;
    const next = scenario.robots.length;
    change(edits.addRobot, brush, cell);
    select(next);
  }

  function grab(pixel: Point, camera: Camera) {
    const [held, start] = [camera.pointNear(pixel, places), camera.cellAt(pixel)];
    if (isStale || (held === undefined && (brush || !start))) return undefined;
    if (held !== undefined) select(held);
    return (cell: Point | undefined, isDropped: boolean) => {
      if (held === undefined) newWall = cell && wallBetween(start!, cell);
      else target = cell && isFree(cell) ? cell : undefined;
      if (!isDropped) return;
      if (newWall) change(edits.addWall, newWall);
      if (target) change(edits.moveRobot, held!, target);
      newWall = target = undefined;
    };
  }

  const join = (team: string) => change(edits.setTeam, selected!, team || undefined);
  const scatter = () => change(edits.moveRobot, selected!, 'random');

  function remove() {
    change(edits.removeRobot, selected!);
    select();
  }

  function paint(painter: Painter) {
    const badges = badgesOf(lineup?.teams);
    painter.floor();
    painter.walls(scenario.walls, 'wall', isStale ? 0.2 : 1);
    if (newWall) painter.walls([newWall], 'accent', 0.4);
    if (target) painter.tile(target, 'accent', 0.25);
    scenario.robots.forEach(({ type, name, x, y }, index) => {
      const isRandom = x === 'random' || y === 'random';
      const isSelected = index === selected;
      const place = (isSelected && target) || places[index]!;
      painter.robot(type, place, 1, isStale ? 0.2 : isRandom ? 0.55 : 1);
      if (isStale) return;
      const team = lineup?.teamOf[index];
      if (team !== undefined) painter.teamBadge(badges[team]!, place);
      if (isSelected) painter.ring(place, 0.56, 'accent');
      if (isSelected || painter.hasRoomForNames) painter.label(name, place);
    });
  }
</script>

<Field size={scenario} label="The start of the battle" {paint} ontap={tap} ongrab={grab}>
  {#if robot}
    <strong class="clipped">{robot.name}</strong>
    {const own = $derived(teams.find(({ robots }) => robots.includes(robot.name)))}
    <select aria-label="Team" bind:value={() => own?.name ?? '', join}>
      <option value="">No team</option>
      {#each teamNames as team (team)}<option value={team}>Team {team}</option>{/each}
    </select>
    <IconButton icon={Shuffle} label="Start it at random" onclick={scatter} />
    <IconButton icon={Trash} label="Remove it" disabled={places.length < 2} onclick={remove} />
  {:else}
    <span class="muted small">
      {isStale
        ? 'The field waits until the text is right.'
        : 'Drag a robot to move it. Pale ones start at random.'}
    </span>
  {/if}
</Field>
