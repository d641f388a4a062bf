<script lang="ts">
  import { untrack } from 'svelte';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import DropZone from './DropZone.svelte';
  import Header from './Header.svelte';
  import LinkBanner from './LinkBanner.svelte';
  import Notice from './Notice.svelte';
  import { route, SCREENS } from '../platform/route.svelte.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import { followLink } from '../workspace/follow-link.ts';
  import { workspace } from '../workspace/workspace.svelte.ts';

  const LOADED_ON_DEMAND = {
    scenario: () => import('../screens/scenario/ScenarioScreen.svelte'),
    odds: () => import('../screens/odds/OddsScreen.svelte'),
    robot: () => import('../screens/robot/RobotScreen.svelte'),
    classes: () => import('../screens/classes/ClassesScreen.svelte'),
    wumpus: () => import('../screens/cave/CaveScreen.svelte'),
    agent: () => import('../screens/cave/AgentScreen.svelte'),
  };

  let isOpening = $state(true);

  $effect(() => {
    const { link } = route;
    isOpening = true;
    void untrack(() => followLink(link)).then(() => (isOpening = false));
  });
  $effect(() => workspace.robot.follow());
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
