
// Shows the finished frame, through the game's `effect`. That comes first, so that its errors have its line numbers.

struct Screen {
    size: vec2f,
    shown: vec2f,
    values: vec4f,
}

@group(0) @binding(0) var statecade_frame: texture_2d<f32>;
@group(0) @binding(1) var statecade_sampler: sampler;
@group(0) @binding(2) var<uniform> screen: Screen;

// Each of the game's pixels is flat, and blends with its neighbour over at most one of the display's.
// At a whole-number scale nothing blends at all.
fn frame(uv: vec2f) -> vec4f {
    let at = uv * screen.size;
    let seam = round(at);
    let crisp = seam + clamp((at - seam) * max(screen.shown / screen.size, vec2(1.0)), vec2(-0.5), vec2(0.5));
    return textureSampleLevel(statecade_frame, statecade_sampler, crisp / screen.size, 0.0);
}

struct StatecadeCorner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> StatecadeCorner {
    let uv = vec2f(vec2(index & 1u, index >> 1u));
    return StatecadeCorner(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment
fn fragment(corner: StatecadeCorner) -> @location(0) vec4f {
    let color = saturate(effect(corner.uv).rgb);
    // An sRGB surface encodes what it is given, so it is given the colour decoded.
    let decoded = select(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, color <= vec3(0.04045));
    return vec4(select(color, decoded, STATECADE_SRGB), 1.0);
}
