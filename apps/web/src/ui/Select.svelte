<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: Iterable<Value>;
    textOf?: (option: Value) => string;
  }

  let { label, value = $bindable(), options, textOf = String }: Props = $props();
</script>

<select aria-label={label} title={label} bind:value>
  {#each options as option (option)}<option value={option}>{textOf(option)}</option>{/each}
</select>
