//! The board's triangles on a canvas, through WebGL 2.

use bevy::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes, WebGlProgram};
use wide::bytemuck::cast_slice;

use super::glue::{document, window};
use crate::{
    game::stage::{Canvas, Triangles, draw_board},
    look::Rgb,
};

const SHADER: &str = include_str!("../../assets/shape.glsl");
/// The numbers in each attribute of a vertex.
const ATTRIBUTES: [i32; 5] = [3, 3, 2, 2, 4];

pub(super) struct BoardCanvas {
    pub element: HtmlCanvasElement,
    gl: Gl,
    /// For the opaque triangles and the blended ones; none while the context is lost.
    programs: Option<[WebGlProgram; 2]>,
}

impl BoardCanvas {
    /// None if the browser has no WebGL 2.
    pub fn new() -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        // The shader smooths edges at a fraction of what multisampling costs.
        let wanted = WebGlContextAttributes::new();
        wanted.set_alpha(false);
        wanted.set_antialias(false);
        let gl = element.get_context_with_context_options("webgl2", &wanted).ok()??.unchecked_into();
        let mut canvas = Self { element, gl, programs: None };
        canvas.prepare();
        Some(canvas)
    }

    /// Also for a context that has been restored, which remembers nothing.
    pub fn prepare(&mut self) {
        let gl = &self.gl;
        let program = |fragment: &str| {
            let program = gl.create_program()?;
            for (kind, part) in [(Gl::VERTEX_SHADER, "VERTEX"), (Gl::FRAGMENT_SHADER, fragment)] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(&shader, &format!("#version 300 es\n#define {part}\n{SHADER}"));
                gl.compile_shader(&shader);
                gl.attach_shader(&program, &shader);
            }
            gl.link_program(&program);
            Some(program)
        };
        self.programs = program("PLAIN").zip(program("FRAGMENT")).map(Into::into);
        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, gl.create_buffer().as_ref());
        for (index, size) in ATTRIBUTES.into_iter().enumerate() {
            let [offset, stride] = [&ATTRIBUTES[..index], &ATTRIBUTES].map(|sizes| 4 * sizes.iter().sum::<i32>());
            gl.enable_vertex_attrib_array(index as u32);
            gl.vertex_attrib_pointer_with_i32(index as u32, size, Gl::FLOAT, false, stride, offset);
        }
        gl.enable(Gl::DEPTH_TEST);
        gl.depth_func(Gl::GEQUAL);
        gl.clear_depth(0.0);
        gl.blend_func_separate(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA, Gl::ZERO, Gl::ONE);
    }

    /// Fills `place` with the board.
    pub fn draw(&self, world: &mut World, place: &web_sys::Element, Rgb(table): Rgb) {
        let (gl, Some([plain, soft])) = (&self.gl, &self.programs) else { return };
        if self.element.parent_element().as_ref() != Some(place) {
            place.append_child(&self.element).ok();
        }
        let (area, ratio) = (place.get_bounding_client_rect(), window().device_pixel_ratio() as f32);
        let size = Vec2::new(area.width() as f32, area.height() as f32).max(Vec2::ONE);
        let pixels = (size * ratio).round().as_uvec2();
        if pixels != UVec2::new(self.element.width(), self.element.height()) {
            self.element.set_width(pixels.x);
            self.element.set_height(pixels.y);
        }
        let mut canvas = Canvas::new(size, ratio);
        draw_board(world, &mut canvas, Rect::from_corners(Vec2::ZERO, size));

        let [red, green, blue] = table.map(|channel| f32::from(channel) / 255.0);
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.clear_color(red, green, blue, 1.0);
        gl.depth_mask(true);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        gl.disable(Gl::BLEND);
        self.fill(plain, &canvas.opaque);
        gl.depth_mask(false);
        gl.enable(Gl::BLEND);
        self.fill(soft, &canvas.blended);
    }

    fn fill(&self, program: &WebGlProgram, Triangles { vertices, indices }: &Triangles) {
        let mut numbers = Vec::<f32>::with_capacity(14 * vertices.len());
        for own in vertices {
            [
                &own.place.to_array()[..],
                &own.outline.to_array(),
                &own.local.to_array(),
                &own.edge.to_array(),
                &own.color.to_array(),
            ]
            .into_iter()
            .for_each(|attribute| numbers.extend_from_slice(attribute));
        }
        self.gl.use_program(Some(program));
        self.gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, cast_slice(&numbers), Gl::STREAM_DRAW);
        self.gl.buffer_data_with_u8_array(Gl::ELEMENT_ARRAY_BUFFER, cast_slice(indices), Gl::STREAM_DRAW);
        self.gl.draw_elements_with_i32(Gl::TRIANGLES, indices.len() as i32, Gl::UNSIGNED_INT, 0);
    }
}
