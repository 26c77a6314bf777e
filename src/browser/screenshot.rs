//! Has the browser decode a picture, and a worker read the board in it.

use futures::future::join;
use game2048_reader::{GREETING, MOST_PIXELS, Reading, Refusal};
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap,
    ImageBitmapOptions, ImageData, ResizeQuality, Response, Url,
};

use super::{download::Asset, files, worker::Worker};
use crate::services::{
    screenshot::{Fault, MOST_MEGABYTES, MOST_MEGAPIXELS, Outcome, Screenshot, Source},
    solver::SolverFault,
};

/// The address at which the service worker holds a shared picture.
const SHARED: &str = "shared-picture";
/// The longer side of the board as it is shown, in pixels.
const CUTTING_SIDE: f64 = 480.0;
/// What is shown around the board, as a share of that side. If its size is in doubt, a line that was missed must show.
const CUTTING_MARGIN: f64 = 0.03;
const MARGIN_IN_DOUBT: f64 = 0.3;

pub(crate) async fn read(source: Source) -> Outcome {
    let picture = decode(&file(source).await?).await?;
    let outcome = read_decoded(&picture).await;
    picture.close();
    outcome
}

async fn read_decoded(picture: &ImageBitmap) -> Outcome {
    if is_canvas_hidden(picture)? {
        return Err(Fault::CanvasHidden);
    }
    let whole = [0.0, 0.0, picture.width().into(), picture.height().into()];
    let pixels = draw(picture, whole, 1.0)
        .and_then(|(_, pen)| pen.get_image_data(0.0, 0.0, whole[2], whole[3]));
    let reading = ask_worker(&pixels?)
        .await
        .map_err(Fault::Worker)?
        .map_err(Fault::Refused)?;

    let [across, down] = reading.frame;
    let [left, top, width, height] =
        [across.start(), down.start(), across.len, down.len].map(f64::from);
    let share = if reading.is_size_doubted {
        MARGIN_IN_DOUBT
    } else {
        CUTTING_MARGIN
    };
    let margin = share * width.max(height);
    let part = [
        left - margin,
        top - margin,
        width + 2.0 * margin,
        height + 2.0 * margin,
    ];
    let (canvas, _) = draw(picture, part, CUTTING_SIDE / part[2].max(part[3]))?;
    let cutting = canvas.to_data_url_with_type("image/jpeg")?.into();
    Ok(Screenshot { reading, cutting })
}

/// A browser that resists fingerprinting gives noise, or plain white, in place of what a canvas holds. Slight noise does no harm.
fn is_canvas_hidden(picture: &ImageBitmap) -> Result<bool, JsValue> {
    const SIDE: f64 = 8.0;
    const GREY: u8 = 0x80;
    let (_, pen) = draw(picture, [0.0, 0.0, SIDE, SIDE], 1.0)?;
    pen.set_fill_style_str("gray");
    pen.fill_rect(0.0, 0.0, SIDE, SIDE);
    let pixels = pen.get_image_data(0.0, 0.0, SIDE, SIDE)?.data();
    Ok(pixels
        .chunks(4)
        .any(|pixel| pixel[..3].iter().any(|colour| colour.abs_diff(GREY) > 16)))
}

/// The browser says no more than that it failed.
impl From<JsValue> for Fault {
    fn from(_: JsValue) -> Self {
        Self::Unreadable
    }
}

async fn file(source: Source) -> Result<Vec<u8>, Fault> {
    let upload = match source {
        Source::File(upload) => upload,
        Source::Shared => {
            let response: Response = JsFuture::from(window().fetch_with_str(SHARED))
                .await?
                .unchecked_into();
            files::upload(
                String::new(),
                JsFuture::from(response.blob()?).await?.unchecked_into(),
            )
        }
    };
    if upload.size > MOST_MEGABYTES * 1_000_000 {
        return Err(Fault::TooLarge);
    }
    (upload.read)(0..upload.size).await.ok_or(Fault::Unreadable)
}

/// Scaled down for the reader, if need be.
async fn decode(file: &[u8]) -> Result<ImageBitmap, Fault> {
    // A browser calls a picture damaged if it is too large for it.
    let size = imagesize::blob_size(file).or(Err(Fault::Unreadable))?;
    if (size.width as u64).saturating_mul(size.height as u64) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Fault::TooLarge);
    }
    let file = &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file)))?;
    let (width, height) = dimensions(file).await?;
    let scale = (f64::from(MOST_PIXELS) / (width * height)).sqrt().min(1.0);
    let options = ImageBitmapOptions::new();
    options.set_resize_width((width * scale).ceil() as u32);
    options.set_resize_height((height * scale).ceil() as u32);
    options.set_resize_quality(ResizeQuality::High);
    let decoding =
        window().create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)?;
    Ok(JsFuture::from(decoding).await?.unchecked_into())
}

/// The size once the picture is turned as its camera noted. An `img` that is never shown reads no more than the file's header.
async fn dimensions(file: &Blob) -> Result<(f64, f64), JsValue> {
    let (image, address) = (
        HtmlImageElement::new()?,
        Url::create_object_url_with_blob(file)?,
    );
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let loaded = JsFuture::from(loading).await;
    Url::revoke_object_url(&address)?;
    loaded.map(|_| (image.natural_width().into(), image.natural_height().into()))
}

/// A part of the picture, on white.
fn draw(
    picture: &ImageBitmap,
    [left, top, width, height]: [f64; 4],
    scale: f64,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    pen.scale(scale, scale)?;
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_image_bitmap(picture, -left, -top)?;
    Ok((canvas, pen))
}

/// Each picture has a worker of its own, which gives its memory back at once.
async fn ask_worker(pixels: &ImageData) -> Result<Result<Reading, Refusal>, SolverFault> {
    let download = async |name| {
        let asset = Asset::named("reader", name)?;
        let contents = asset.download(false, &|_| {}).await?;
        Some((asset.address, contents))
    };
    let (Some((script, _)), Some((_, code))) = join(download("script"), download("code")).await
    else {
        return Err(SolverFault::NotDownloaded(None));
    };
    Worker::start(&script, &code, GREETING)
        .await?
        .ask(pixels)
        .await
}
