// Installs and builds whatever is out of date, with nothing but Node on the machine.
import { installAndBuild } from './steps.js';

installAndBuild();
