// Paints a plan's quads, finding each texel with the same integers as the CPU renderer.

@group(0) @binding(0) var atlas: texture_2d_array<f32>;
@group(0) @binding(1) var alone: texture_2d<f32>;
@group(0) @binding(2) var<uniform> surface: vec4f;

// `picture` is one of these, or 2 more than a layer of the atlas.
const PLAIN = 0u;
const ALONE = 1u;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) area: vec4u,
    @location(1) @interpolate(flat, either) origin: vec2i,
    @location(2) @interpolate(flat, either) steps: vec4i,
    @location(3) @interpolate(flat, either) tint: vec4f,
    @location(4) @interpolate(flat, either) picture: u32,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) bounds: vec4u,
    @location(1) area: vec4u,
    @location(2) start: vec2i,
    @location(3) steps: vec4i,
    @location(4) tint: vec4f,
    @location(5) picture: u32,
) -> Corner {
    let at = vec2f(select(bounds.xy, bounds.zw, vec2((index & 1u) != 0u, index > 1u))) / surface.xy;
    // This may wrap around, and wraps back for the pixels within the bounds.
    let origin = start - i32(bounds.x) * steps.xy - i32(bounds.y) * steps.zw;
    return Corner(vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), area, origin, steps, tint, picture);
}

@fragment
fn fragment(quad: Corner) -> @location(0) vec4f {
    let pixel = vec2i(quad.position.xy);
    let texel = vec2u(quad.origin + pixel.x * quad.steps.xy + pixel.y * quad.steps.zw) >> vec2(16u);
    if any(texel >= quad.area.zw) {
        return vec4(0.0);
    } else if quad.picture == PLAIN {
        return quad.tint;
    } else if quad.picture == ALONE {
        return quad.tint * textureLoad(alone, quad.area.xy + texel, 0);
    }
    return quad.tint * textureLoad(atlas, quad.area.xy + texel, quad.picture - 2u, 0);
}
