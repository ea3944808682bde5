// Draws a model on a floor, under a camera that the pointer turns.
import { Box3, DirectionalLight, HemisphereLight, Mesh, type Object3D, PerspectiveCamera } from "three";
import { PlaneGeometry, PolarGridHelper, Scene, ShadowMaterial, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export interface Stage {
  showIn: (host: HTMLElement) => () => void;
  /** Draws it before the next frame, once however often it is called. */
  redraw: () => void;
  dispose: () => void;
}

const FIELD = 30;
/** The width, over the height, that holds a figure with its weapon out. */
const REACH = 1.4;

function setScene(model: Object3D, bounds: Box3, size: number): Scene {
  const middle = bounds.getCenter(new Vector3());
  const sun = new DirectionalLight(0xffffff, 2);
  sun.position.set(-0.6, 2, 1.2).multiplyScalar(size).add(middle);
  sun.target.position.copy(middle);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -size, right: size, top: size, bottom: -size });
  Object.assign(sun.shadow.camera, { near: size / 10, far: size * 6 });
  const floor = new Mesh(
    new PlaneGeometry(size * 4, size * 4).rotateX(-Math.PI / 2),
    new ShadowMaterial({ opacity: 0.2 }),
  );
  floor.receiveShadow = true;
  const grid = new PolarGridHelper(size * 0.8, 8, 3, 48, 0x8a94a3, 0x8a94a3);
  Object.assign(grid.material, { transparent: true, opacity: 0.45 });
  for (const flat of [floor, grid]) flat.position.y = bounds.min.y;
  // A skinned mesh leaves the bounds of its rest pose.
  model.traverse((node) => Object.assign(node, { castShadow: true, frustumCulled: false }));
  return new Scene().add(model, new HemisphereLight(0xffffff, 0x667080, 1.9), sun, sun.target, floor, grid);
}

/** Throws if the browser has no WebGL. */
export function stage(model: Object3D): Stage {
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  const bounds = new Box3().setFromObject(model, true);
  if (bounds.isEmpty()) bounds.setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
  const size = Math.max(...bounds.getSize(new Vector3()).toArray(), 1e-3);
  const scene = setScene(model, bounds, size);
  const camera = new PerspectiveCamera(FIELD, 1, size / 50, size * 50);
  const controls = new OrbitControls(camera, renderer.domElement);
  bounds.getCenter(controls.target);
  // A glTF figure faces +Z, which is where it strikes and rolls.
  controls.target.z += size / 6;
  camera.position
    .set(-0.84, 0.3, 0.45)
    .multiplyScalar(size * 2.9)
    .add(controls.target);
  Object.assign(controls, { minDistance: size / 4, maxDistance: size * 12 });
  controls.update();

  let frame: number | null = null;
  const redraw = (): void => {
    frame ??= requestAnimationFrame(() => {
      frame = null;
      if (renderer.domElement.isConnected) renderer.render(scene, camera);
    });
  };
  controls.addEventListener("change", redraw);
  const showIn = (host: HTMLElement): (() => void) => {
    const observer = new ResizeObserver(() => {
      const [width, height] = [Math.max(1, host.clientWidth), Math.max(1, host.clientHeight)];
      renderer.setPixelRatio(devicePixelRatio);
      renderer.setSize(width, height);
      camera.aspect = width / height;
      // In a narrow view it is the width that must hold the figure.
      camera.zoom = Math.min(1, camera.aspect / REACH);
      camera.updateProjectionMatrix();
      redraw();
    });
    observer.observe(host);
    host.append(renderer.domElement);
    return () => {
      observer.disconnect();
      if (renderer.domElement.parentElement === host) renderer.domElement.remove();
    };
  };
  const dispose = (): void => {
    controls.dispose();
    renderer.dispose();
    renderer.forceContextLoss();
  };
  return { showIn, redraw, dispose };
}
