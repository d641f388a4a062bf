<script lang="ts">
  interface Props {
    value: number;
    speeds: readonly number[];
    /** What is counted, such as "steps". */
    unit: string;
  }

  let { value = $bindable(), speeds, unit }: Props = $props();
</script>

<select aria-label="Speed" title="Speed" bind:value>
  {#each speeds as speed (speed)}<option value={speed}>{speed} {unit}/s</option>{/each}
</select>
