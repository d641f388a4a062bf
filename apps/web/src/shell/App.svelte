<script lang="ts">
  import { fetched, notices } from '../platform/notices.svelte.ts';
  import { route, SCREENS } from '../platform/route.svelte.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import { INSPECTORS } from '../workers/inspector.svelte.ts';
  import { lineUp } from '../workspace/line-up.svelte.ts';
  import { workspace } from '../workspace/workspace.svelte.ts';
  import Header from './Header.svelte';
  import Notice from './Notice.svelte';

  const LOADED_ON_DEMAND = {
    lessons: () => import('../screens/lessons/LessonsScreen.svelte'),
    scenario: () => import('../screens/scenario/ScenarioScreen.svelte'),
    odds: () => import('../screens/odds/OddsScreen.svelte'),
    robot: () => import('../screens/robot/RobotScreen.svelte'),
    classes: () => import('../screens/classes/ClassesScreen.svelte'),
    wumpus: () => import('../screens/cave/CaveScreen.svelte'),
    agent: () => import('../screens/cave/AgentScreen.svelte'),
  };

  const NOT_SAVED = {
    full: "This browser's storage is full, so your latest changes are not saved. Download them, or delete other work under “Name and versions”.",
    blocked:
      'This browser blocks storage, so nothing is saved. Download your work before you leave.',
  };

  const { failure } = $derived(workspace.library);
  let isOpening = $state(route.link !== undefined);

  $effect(() => {
    const { link } = route;
    if (link === undefined) return;
    isOpening = true;
    void fetched(import('../workspace/follow-link.ts'))
      .then(({ followLink }) => followLink(link), notices.complain)
      .finally(() => (isOpening = false));
  });
  $effect(() => INSPECTORS.robot.follow(lineUp.robots.map(({ text }) => text)));
  $effect(() => lineUp.keepInStep());
  $effect(() => {
    document.documentElement.dataset.theme = theme.name;
    document.title = `${SCREENS[route.screen]} · robotwar`;
  });
</script>

<svelte:window
  onhashchange={() => route.read()}
  onstorage={({ key }) => key && workspace.follow(key)}
  onbeforeunload={(event) => failure && event.preventDefault()}
/>

<Header />
<main class="stack grows">
  {#if failure}<p class="box problem small" role="alert">{NOT_SAVED[failure]}</p>{/if}
  {#if isOpening}
    <p class="empty muted">Opening…</p>
  {:else if route.screen === 'battle'}
    <BattleScreen />
  {:else}
    {#await LOADED_ON_DEMAND[route.screen]()}
      <p class="empty muted">Loading…</p>
    {:then { default: Screen }}
      <Screen />
    {:catch}
      <div class="empty">
        <p>This screen could not be loaded. Check your connection; your work is safe.</p>
        <button class="primary" onclick={() => location.reload()}>Reload</button>
      </div>
    {/await}
  {/if}
</main>
<Notice />

<style>
  main {
    padding: 0.75rem;

    @media (min-width: 56rem) {
      padding: 0.875rem 1.25rem 1.25rem;
    }
  }
</style>
