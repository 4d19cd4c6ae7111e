//! Downloads the whole app as one file.

use turnwise_app::say;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::widgets::button;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The whole address of the page that the file can be made to open at.
    pub address: String,
    pub is_an_assignment: bool,
}

#[component]
pub fn OneFile(props: &Props) -> Html {
    let failure = use_state_eq(|| None::<String>);
    let download = |built_in: String| {
        let failure = failure.setter();
        Callback::from(move |()| spawn_local(download(built_in.clone(), failure.clone())))
    };
    html! {
        <>
            <p class="quiet">{say!(one_file_about)}</p>
            <div class="row">
                if props.is_an_assignment {
                    {button(&say!(one_file_with_assignment), download(props.address.clone()))}
                } else {
                    {button(&say!(one_file_with_settings), download(props.address.clone()))}
                    {button(&say!(one_file_plain), download(String::new()))}
                }
            </div>
            if let Some(reason) = &*failure {
                <p class="form-problem" role="alert">{say!(one_file_failed, reason)}</p>
            }
        </>
    }
}

async fn download(built_in: String, failure: UseStateSetter<Option<String>>) {
    failure.set(browser::download_single_file(&built_in).await.err());
}
