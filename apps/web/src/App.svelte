<script lang="ts">
  import { untrack } from 'svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import DropZone from './shell/DropZone.svelte';
  import Header from './shell/Header.svelte';
  import LinkBanner from './shell/LinkBanner.svelte';
  import Notice from './shell/Notice.svelte';
  import { route, SCREENS } from './shell/route.svelte.ts';
  import { theme } from './shell/theme.svelte.ts';
  import { followLink } from './work/follow-link.ts';
  import { work } from './work/work.svelte.ts';

  const LOADED_ON_DEMAND = {
    scenario: () => import('./scenario/ScenarioScreen.svelte'),
    odds: () => import('./odds/OddsScreen.svelte'),
    robot: () => import('./robot/RobotScreen.svelte'),
    classes: () => import('./classes/ClassesScreen.svelte'),
    wumpus: () => import('./cave/CaveScreen.svelte'),
    agent: () => import('./cave/AgentScreen.svelte'),
  };

  let isOpening = $state(true);

  $effect(() => {
    const { link } = route;
    isOpening = true;
    void untrack(() => followLink(link)).then(() => (isOpening = false));
  });
  $effect(() => work.robot.follow());
  $effect(() => {
    document.documentElement.dataset.theme = theme.name;
    document.title = `${SCREENS[route.screen]} · robotwar`;
  });
</script>

<svelte:window onhashchange={() => route.read()} />

<div class="app">
  <Header />
  <main>
    <LinkBanner />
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
          <p>This screen could not be loaded. Check your connection; your drafts are safe.</p>
          <button class="primary" onclick={() => location.reload()}>Reload</button>
        </div>
      {/await}
    {/if}
  </main>
</div>
<Notice />
<DropZone />

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
  }

  main {
    flex: 1;
    gap: 0.75rem;
    min-height: 0;
    padding: 0.75rem;
  }

  @media (min-width: 56rem) {
    .app {
      height: 100dvh;
      min-height: 38rem;
    }

    main {
      padding: 0.875rem 1.25rem 1.25rem;
    }
  }
</style>
