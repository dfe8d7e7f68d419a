//! Chooses a renderer for the window, and falls back to the CPU's.

use super::failed;
use super::software::Software;
use crate::{Error, Renderer, Viewport};
use statecade_core::draw::DrawList;
use std::sync::Arc;
use winit::window::Window;

pub(super) struct Presenter {
    window: Arc<Window>,
    wanted: Option<Renderer>,
    #[cfg(feature = "gpu")]
    gpu: Option<statecade_render::GpuWindow>,
    /// Made when it is first needed, since only one of the two may hold the window.
    cpu: Option<Software>,
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>, wanted: Option<Renderer>) -> Result<Self, Error> {
        let mut presenter = Self {
            window: window.clone(),
            wanted,
            #[cfg(feature = "gpu")]
            gpu: None,
            cpu: None,
        };
        if wanted != Some(Renderer::Cpu) {
            presenter.open_gpu()?;
        }
        Ok(presenter)
    }

    #[cfg(feature = "gpu")]
    fn open_gpu(&mut self) -> Result<(), Error> {
        statecade_render::GpuWindow::new(self.window.clone(), self.wanted == Some(Renderer::Gpu))
            .map(|gpu| self.gpu = Some(gpu))
            .or_else(|error| self.do_without_gpu(error))
    }

    #[cfg(not(feature = "gpu"))]
    fn open_gpu(&mut self) -> Result<(), Error> {
        self.wanted.map_or(Ok(()), |_| self.do_without_gpu("this game was built without the `gpu` feature"))
    }

    fn do_without_gpu(&self, reason: impl ToString) -> Result<(), Error> {
        let reason = reason.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        if self.wanted == Some(Renderer::Gpu) {
            return Err(Error::Window(format!("there is no usable GPU ({reason}); try `--renderer cpu`")));
        }
        eprintln!("note: drawing on the CPU, as there is no usable GPU ({reason})");
        Ok(())
    }

    /// Whether showing a frame waits for the display.
    pub(super) fn has_vsync(&self) -> bool {
        cfg_select! {
            feature = "gpu" => self.gpu.is_some(),
            _ => false,
        }
    }

    pub(super) fn show(&mut self, list: &DrawList, size: [u32; 2], viewport: Viewport) -> Result<(), Error> {
        // A minimised window has no size.
        if size.contains(&0) {
            return Ok(());
        }
        self.window.pre_present_notify();
        #[cfg(feature = "gpu")]
        if let Some(gpu) = &mut self.gpu {
            let shown = gpu.present(list, size, viewport.rect(), |fault| eprintln!("{fault}"));
            let Err(error) = shown else { return Ok(()) };
            self.gpu = None;
            self.do_without_gpu(error)?;
        }
        let cpu = match &mut self.cpu {
            Some(cpu) => cpu,
            none => none.insert(Software::new(&self.window).map_err(failed)?),
        };
        cpu.show(list, size, viewport).map_err(failed)
    }
}
