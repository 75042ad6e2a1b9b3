import { mount } from 'gardenling';

window.pet = mount({ seed: 1, gifts: ['telescope'] });
