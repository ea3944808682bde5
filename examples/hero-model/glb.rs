//! Writes bones, blocks and clips as binary glTF. The blocks become one skinned mesh, so that a game
//! can draw thousands of figures.

use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const BYTE: u32 = 5121;

#[derive(Default)]
pub struct Glb {
    nodes: Vec<Value>,
    /// Where each bone is in the model.
    places: Vec<[f32; 3]>,
    /// The tunic has a material of its own, so that a game can dye it. The rest has vertex colours.
    tunic: Part,
    rest: Part,
    animations: Vec<Value>,
    accessors: Vec<Value>,
    views: Vec<Value>,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Part {
    positions: Vec<f32>,
    normals: Vec<f32>,
    colours: Vec<f32>,
    joints: Vec<u8>,
}

impl Glb {
    fn find(&self, bone: &str) -> usize {
        self.nodes.iter().position(|node| node["name"] == bone).expect("the bone has been added")
    }

    /// The first one is the root.
    pub fn bone(&mut self, parent: Option<&str>, name: &str, at: [f32; 3]) {
        let mut place = at;
        if let Some(parent) = parent.map(|name| self.find(name)) {
            let mut children =
                self.nodes[parent]["children"].as_array().cloned().unwrap_or_default();
            children.push(self.nodes.len().into());
            self.nodes[parent]["children"] = children.into();
            place = [0, 1, 2].map(|axis| self.places[parent][axis] + at[axis]);
        }
        self.nodes.push(json!({ "name": name, "translation": at }));
        self.places.push(place);
    }

    pub fn block(&mut self, bone: &str, size: [f32; 3], at: [f32; 3], colour: [f32; 3]) {
        let bone = self.find(bone);
        let (place, is_tunic) = (self.places[bone], colour == crate::TUNIC);
        let part = if is_tunic { &mut self.tunic } else { &mut self.rest };
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            for [u, v] in
                [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
            {
                let (mut corner, mut normal) = ([0.5 * sign, u * sign, v], [sign, 0.0, 0.0]);
                corner.rotate_right(axis);
                normal.rotate_right(axis);
                part.positions
                    .extend([0, 1, 2].map(|it| place[it] + at[it] + corner[it] * size[it]));
                part.normals.extend(normal);
                part.colours.extend(if is_tunic { [1.0; 3] } else { colour });
                part.joints.extend([bone as u8, 0, 0, 0]);
            }
        }
    }

    /// Each curve is a bone, its `translation` or `rotation`, and a value for each time.
    pub fn clip(&mut self, name: &str, times: &[f32], curves: &[(&str, &str, Vec<f32>)]) {
        let input = self.accessor(times, 1);
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (bone, path, values) in curves {
            let target = json!({ "node": self.find(bone), "path": path });
            channels.push(json!({ "sampler": samplers.len(), "target": target }));
            let output = self.accessor(values, values.len() / times.len());
            samplers.push(json!({ "input": input, "output": output }));
        }
        self.animations.push(json!({ "name": name, "samplers": samplers, "channels": channels }));
    }

    fn accessor(&mut self, values: &[f32], width: usize) -> usize {
        let extreme = |pick: fn(f32, f32) -> f32| {
            let column = |first| values[first..].iter().copied().step_by(width).reduce(pick);
            (0..width).map(column).collect::<Vec<_>>()
        };
        let kind = match width {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{width}"),
        };
        let accessor = json!({
            "componentType": FLOAT, "type": kind,
            "count": values.len() / width, "min": extreme(f32::min), "max": extreme(f32::max),
        });
        self.store(accessor, &values.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>())
    }

    fn store(&mut self, mut accessor: Value, bytes: &[u8]) -> usize {
        accessor["bufferView"] = self.views.len().into();
        self.accessors.push(accessor);
        let (offset, length) = (self.bytes.len(), bytes.len());
        self.views.push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": length }));
        self.bytes.extend(bytes);
        self.accessors.len() - 1
    }

    fn primitive(&mut self, part: &Part, material: usize) -> Value {
        let count = part.positions.len() / 3;
        let joints = json!({ "componentType": BYTE, "type": "VEC4", "count": count });
        json!({ "material": material, "attributes": {
            "POSITION": self.accessor(&part.positions, 3), "NORMAL": self.accessor(&part.normals, 3),
            "COLOR_0": self.accessor(&part.colours, 3), "JOINTS_0": self.store(joints, &part.joints),
            "WEIGHTS_0": self.accessor(&[1.0, 0.0, 0.0, 0.0].repeat(count), 4),
        }})
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let (tunic, rest) = (std::mem::take(&mut self.tunic), std::mem::take(&mut self.rest));
        let primitives = [self.primitive(&tunic, 0), self.primitive(&rest, 1)];
        let unbind = |&[x, y, z]: &[f32; 3]| {
            [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [-x, -y, -z, 1.0]]
        };
        let matrices: Vec<_> = self.places.iter().flat_map(unbind).flatten().collect();
        let joints: Vec<_> = (0..self.nodes.len()).collect();
        let skin = json!({ "joints": joints, "inverseBindMatrices": self.accessor(&matrices, 16) });
        self.nodes.push(json!({ "name": "Figure", "mesh": 0, "skin": 0 }));
        let material = |name: &str, [red, green, blue]: [f32; 3]| {
            let colour = json!({ "baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0 });
            json!({ "name": name, "pbrMetallicRoughness": colour })
        };
        let document = json!({
            "asset": { "version": "2.0" }, "scene": 0, "scenes": [{ "nodes": [0, joints.len()] }],
            "nodes": self.nodes, "animations": self.animations, "skins": [skin],
            "meshes": [{ "primitives": primitives }],
            "materials": [material("Tunic", crate::TUNIC), material("Rest", [1.0; 3])],
            "accessors": self.accessors, "bufferViews": self.views,
            "buffers": [{ "byteLength": self.bytes.len() }],
        });
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + text.len() + self.bytes.len())].concat();
        [
            &header[..],
            &word(text.len()),
            b"JSON",
            &text,
            &word(self.bytes.len()),
            b"BIN\0",
            &self.bytes,
        ]
        .concat()
    }
}
