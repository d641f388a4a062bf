<!-- The scenario's start, on which robots are placed and dragged. Every change is made to the text. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trash from '@lucide/svelte/icons/trash';
  import { Battle, type Point, type Scenario } from '@robotwar/core';
  import type { Camera } from '../../field/camera.ts';
  import Field, { type Drag } from '../../field/Field.svelte';
  import type { Painter } from '../../field/painter.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import {
    addRobot,
    indexAfterEdit,
    moveRobot,
    removeRobot,
  } from '../../documents/scenario-edits.ts';

  const { scenario, brush }: { scenario: Scenario; brush: string } = $props();
  let picked: { index: number; name?: string } | undefined = $state.raw();
  let target: Point | undefined = $state.raw();
  const names = $derived(scenario.robots.map(({ name }) => name));
  const selected = $derived(
    picked?.name === undefined ? undefined : indexAfterEdit(picked.name, picked.index, names),
  );
  const isStale = $derived(lineUp.report.scenario === undefined);
  const robot = $derived(isStale ? undefined : scenario.robots[selected ?? -1]);

  /** Where this seed puts each robot. Types play no part in that. */
  const places = $derived.by(() => {
    const robots = scenario.robots.map((each) => ({ ...each, type: 'Madbot' }));
    const events = new Battle({ ...scenario, robots }, { seed: workspace.session.seed }).playTurn();
    return events.filter((event) => event.type === 'enter');
  });

  const isFree = ({ x, y }: Point) => !scenario.robots.some((each) => each.x === x && each.y === y);

  function change<Rest extends unknown[]>(
    edit: (text: string, types: typeof lineUp.standIns, ...rest: Rest) => string,
    ...rest: Rest
  ) {
    workspace.edit(lineUp.scenario, { text: edit(lineUp.scenario.text, lineUp.standIns, ...rest) });
  }

  function select(index: number | undefined) {
    picked =
      index === undefined
        ? undefined
        : { index, name: lineUp.report.scenario?.robots[index]?.name };
  }

  function tap(pixel: Point, camera: Camera) {
    if (isStale) return;
    const cell = camera.cellAt(pixel);
    select(camera.pointNear(pixel, places));
    if (selected !== undefined || !cell || !isFree(cell)) return;
    const next = scenario.robots.length;
    change(addRobot, brush, cell);
    select(next);
  }

  function grab(pixel: Point, camera: Camera): Drag | undefined {
    const held = camera.pointNear(pixel, places);
    if (isStale || held === undefined) return undefined;
    select(held);
    return {
      move: (cell) => (target = cell && isFree(cell) ? cell : undefined),
      drop(cell) {
        target = undefined;
        if (cell && isFree(cell)) change(moveRobot, held, cell);
      },
    };
  }

  function remove() {
    change(removeRobot, selected!);
    select(undefined);
  }

  function paint(painter: Painter) {
    painter.floor();
    if (target) painter.tile(target, 'accent', 0.25);
    scenario.robots.forEach(({ type, name, x, y }, index) => {
      const isRandom = x === 'random' || y === 'random';
      const isSelected = index === selected;
      const place = (isSelected && target) || places[index]!;
      painter.robot(type, place, 1, isStale ? 0.2 : isRandom ? 0.55 : 1);
      if (isStale) return;
      if (isSelected) painter.ring(place, 0.56, 'accent');
      if (isSelected || painter.hasRoomForNames) painter.label(name, place);
    });
  }
</script>

<Field size={scenario} label="The start of the battle" {paint} ontap={tap} ongrab={grab}>
  {#if robot}
    <strong class="clipped">{robot.name}</strong>
    <IconButton
      icon={Shuffle}
      label="Start it at random"
      onclick={() => change(moveRobot, selected!, 'random')}
    />
    <IconButton icon={Trash} label="Remove it" disabled={places.length < 2} onclick={remove} />
  {:else}
    <span class="muted small">
      {isStale
        ? 'The field waits until the text is right.'
        : 'Drag a robot to move it. Pale ones start at random.'}
    </span>
  {/if}
</Field>
