<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { fetched, notices } from '../platform/notices.svelte.ts';
  import { route, SCREENS } from '../platform/route.svelte.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import OpenButton from './OpenButton.svelte';

  const GAMES = [
    { name: 'Learn', screens: ['lessons'] },
    { name: 'Robot War', screens: ['battle', 'scenario', 'odds', 'robot', 'classes'] },
    { name: 'Wumpus World', screens: ['wumpus', 'agent'] },
  ] as const;

  let sharing: typeof import('./ShareDialog.svelte') | undefined = $state.raw();

  async function share() {
    sharing = await fetched(import('./ShareDialog.svelte')).catch(notices.complain);
  }
</script>

<header class="row spread ruled">
  <a class="brand line" href="#battle"><img src="./icon.svg" alt="" width="28" />robotwar</a>
  <nav aria-label="Screens">
    {#each GAMES as { name, screens } (name)}
      <div role="group" aria-label={name}>
        {#if screens.length > 1}<span aria-hidden="true">{name}</span>{/if}
        {#each screens as screen (screen)}
          <a href="#{screen}" aria-current={screen === route.screen ? 'page' : undefined}>
            {SCREENS[screen]}
          </a>
        {/each}
      </div>
    {/each}
  </nav>
  <div class="row" style:gap="min(0.5rem, 0.9vw)">
    <OpenButton />
    <button onclick={share}><Link />Share</button>
    <IconButton
      icon={theme.isDark ? Sun : Moon}
      label="Switch to the {theme.other} theme"
      onclick={() => theme.toggle()}
    />
  </div>
</header>

{#if sharing}<sharing.default onclose={() => (sharing = undefined)} />{/if}

<style>
  header {
    gap: 0 1rem;
    padding: 0.5rem 0.75rem 0;
    background: var(--panel);
  }

  a {
    text-decoration: none;
  }

  .brand {
    font-size: 1.125rem;
    font-weight: 700;
    letter-spacing: -0.03em;
  }

  nav {
    display: flex;
    order: 1;
    width: 100%;
    overflow-x: auto;
  }

  nav div {
    display: flex;
    flex: auto;
    align-items: center;
  }

  nav div + div {
    background: linear-gradient(var(--line-strong) 0 0) left / 1px 35% no-repeat;
  }

  nav span {
    margin: 0 0.5rem 0 1.5rem;
    color: var(--accent-text);
    font-size: 0.6875rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  nav a {
    flex: auto;
    padding: 0.7rem 0.12rem;
    color: var(--muted);
    font-size: min(0.8125rem, 3.15vw);
    font-weight: 500;
    text-align: center;
    outline-offset: -4px;
  }

  nav a:is(:hover, [aria-current]) {
    color: var(--text);
  }

  nav a[aria-current] {
    box-shadow: inset 0 -3px var(--accent);
  }

  @media (min-width: 56rem) {
    header {
      padding: 0 1.25rem;
    }

    nav {
      order: 0;
      gap: 0.75rem;
      width: auto;
    }

    nav a {
      padding: 1rem 0.6rem;
      font-size: inherit;
    }
  }

  @media (width < 79rem) {
    nav span {
      display: none;
    }
  }
</style>
