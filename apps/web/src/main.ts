import { mount } from 'svelte';
import App from './shell/App.svelte';
import '@fontsource-variable/jetbrains-mono/index.css';
import '@fontsource-variable/space-grotesk/index.css';
import './ui/styles/theme.css';
import './ui/styles/controls.css';
import './ui/styles/layout.css';

mount(App, { target: document.body });
