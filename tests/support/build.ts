import { execSync } from 'node:child_process';

/** Some tests run the built executable. */
export default function build() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
