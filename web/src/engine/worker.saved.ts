import { createLab } from 'medoidlab/lab';
import { serve } from './service.ts';

serve(() => createLab({ threads: 1 }));
